package dev.ishitori.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.ishitori.common.text.Amounts;
import dev.ishitori.tournament.Results.Ranked;
import java.math.BigDecimal;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The standings at a glance: one line for each place, however many bots share it. */
record Places(List<Place> all) {
  /** The places after so many are folded away, and so are the names of a larger group. */
  private static final int MAX_UNFOLDED = 8;

  /** The winners' names are worth more room. */
  private static final int MAX_WINNERS = 50;

  record Place(List<Ranked> bots) {
    String rank() {
      return bots.get(0).rank() + (couldSwap() ? "*" : "");
    }

    boolean couldSwap() {
      return bots.stream().anyMatch(Ranked::couldSwap);
    }

    String winRate() {
      return bots.get(0).standing().winRate().percent();
    }

    BigDecimal share() {
      return Amounts.rounded(bots.get(0).standing().wins() / bots.get(0).standing().games(), 3);
    }

    List<String> names() {
      return bots.stream().map(bot -> bot.standing().entrant().shownAs()).toList();
    }

    String count() {
      return Amounts.of(bots.size(), "bot");
    }

    boolean isCrowd() {
      return bots.size() > (bots.get(0).rank() == 1 ? MAX_WINNERS : MAX_UNFOLDED);
    }
  }

  /** Places in a row. If {@code fold} has a text, they show only after a click on it. */
  record Part(String fold, List<Place> places) {}

  static Places of(List<Ranked> ranking) {
    return new Places(
        ranking.stream().collect(groupingBy(Ranked::rank, TreeMap::new, toList())).values().stream()
            .map(Place::new)
            .toList());
  }

  List<Part> parts() {
    List<Place> rest = all.stream().skip(MAX_UNFOLDED).toList();
    int others = rest.stream().mapToInt(place -> place.bots.size()).sum();
    return Stream.of(
            new Part("", all.stream().limit(MAX_UNFOLDED).toList()),
            new Part(Amounts.of(others, "more bot"), rest))
        .filter(part -> !part.places.isEmpty())
        .toList();
  }

  String winner() {
    List<String> names = all.get(0).names();
    return switch (names.size()) {
      case 1 -> names.get(0) + " wins";
      case 2 -> String.join(" and ", names) + " share first place";
      default -> all.get(0).count() + " share first place";
    };
  }

  String aboutWinner() {
    Place first = all.get(0);
    return (first.bots.size() == 1 ? "Its win rate is " : "Their win rate is ")
        + first.winRate()
        + (first.couldSwap() ? ". Another seed could change who is first." : ".");
  }
}
