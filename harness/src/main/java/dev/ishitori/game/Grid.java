package dev.ishitori.game;

import java.util.stream.IntStream;

/** The starting positions. Cells are numbered with m outermost, as a match plays them. */
public record Grid(Range ns, Range ms) {
  public static Grid parse(String ns, String ms) {
    return new Grid(Range.parse(ns), Range.parse(ms));
  }

  /**
   * Returns the number of cells, which can be checked against a limit before {@link #cells} is
   * used.
   */
  public long size() {
    return (long) ns.size() * ms.size();
  }

  public int cells() {
    return Math.toIntExact(size());
  }

  public int n(int cell) {
    return ns.get(cell % ns.size());
  }

  public int m(int cell) {
    return ms.get(cell / ns.size());
  }

  /** Returns the cell of a position, or -1 if it is off the grid. */
  public int cell(int n, int m) {
    int column = ns.indexOf(n);
    int row = ms.indexOf(m);
    return column < 0 || row < 0 ? -1 : row * ns.size() + column;
  }

  public int cell(Position position) {
    return cell(position.stones(), position.m());
  }

  /** Returns the cell at a given place in the order "fewest stones, then least m". */
  public int smallest(int place) {
    return place % ms.size() * ns.size() + place / ms.size();
  }

  /** Returns the position of a cell. */
  public Position position(int cell) {
    return new Position(n(cell), m(cell));
  }

  /** Returns all the cells in the order of {@link #smallest}. */
  public IntStream smallestFirst() {
    return IntStream.range(0, cells()).map(this::smallest);
  }
}
