package dev.ishitori.job;

import static dev.ishitori.plan.FindingOptions.CALL;
import static dev.ishitori.plan.FindingOptions.METHOD;
import static dev.ishitori.plan.FindingOptions.WITH;

import dev.ishitori.bot.starter.StarterGame;
import dev.ishitori.course.marks.HiddenPart;
import dev.ishitori.course.marks.Marking;
import dev.ishitori.course.marks.Part;
import dev.ishitori.failure.BadInput;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Range;
import dev.ishitori.plan.Defaults;
import dev.ishitori.plan.Given;
import dev.ishitori.plan.LimitOptions;
import dev.ishitori.plan.Option;
import dev.ishitori.plan.Options;
import dev.ishitori.plan.Settings;
import dev.ishitori.submission.Folders;
import dev.ishitori.submission.SubmittedFile;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/** What students may have of an instructor's options. Whatever is not named here stays out. */
public final class Kit {
  private static final List<Option<?>> AS_TYPED =
      List.of(
          Options.N,
          Options.M,
          Options.RULES,
          Options.TAKES,
          LimitOptions.MOVE_TIME,
          LimitOptions.MAX_STEPS,
          LimitOptions.MAX_FAULTS,
          LimitOptions.MEMORY,
          METHOD,
          CALL);

  private final Given instructors;

  /** The students' options. Their paths start from the kit's root. */
  private Given options = new Given();

  Kit(Given instructors) {
    this.instructors = instructors;
    AS_TYPED.forEach(option -> options = options.with(option, instructors.typed(option)));
    options =
        options.with(WITH, instructors.all(WITH).stream().map(Kit::nameOf).distinct().toList());
    addVisibleParts();
  }

  /** Returns whether the options leave anything for a kit, which then has them in game.txt. */
  public static boolean hasOptions(Given given) {
    return AS_TYPED.stream().anyMatch(given::has)
        || given.has(WITH)
        || given.has(MarkingOptions.PART);
  }

  /** Adds the parts that students may see, and cuts the grid to them. */
  private void addVisibleParts() {
    List<Part> parts =
        instructors.all(MarkingOptions.PART).stream().filter(part -> !part.byHand()).toList();
    if (parts.isEmpty()) {
      return;
    }
    Settings shown = HiddenPart.shown(Defaults.AUDIT.with(instructors), parts);
    AuditJob.requireJudgeable(shown);
    Grid grid = shown.grid();
    List<Part> visible = parts.stream().filter(part -> !part.hidden()).toList();
    BitSet open = new BitSet();
    visible.forEach(part -> open.or(part.cells(grid)));
    if (visible.isEmpty()) {
      open.set(0, grid.cells());
    } else {
      new Marking(BigDecimal.ONE, false, visible, null).requireFits(shown);
    }
    options =
        options
            .with(Options.N, List.of(range(open, grid::n)))
            .with(Options.M, List.of(range(open, grid::m)))
            .with(MarkingOptions.PART, visible.stream().map(Part::argument).toList());
  }

  private static String range(BitSet cells, IntUnaryOperator value) {
    BitSet values = new BitSet();
    cells.stream().map(value).forEach(values::set);
    return Range.of(values).toString();
  }

  StarterGame game() {
    Settings settings = Defaults.AUDIT.with(options);
    settings.rules().prepare(settings.starts());
    Map<String, List<String>> spelt = new LinkedHashMap<>();
    settings.rules().options().forEach((name, value) -> spelt.put(name, List.of(value)));
    for (Option<?> option : AS_TYPED) {
      options.find(option).ifPresent(last -> spelt.putIfAbsent(option.name(), lastTyped(option)));
    }
    for (Option<?> repeated : List.of(CALL, WITH, MarkingOptions.PART)) {
      spelt.put(repeated.name(), options.typed(repeated));
    }
    return new StarterGame(
        settings.rules(), settings.starts(), settings.findOptions().method(), spelt, files());
  }

  private List<String> lastTyped(Option<?> option) {
    List<String> all = options.typed(option);
    return all.subList(all.size() - 1, all.size());
  }

  /** Returns the options of a check of the starter, which no {@code --call} need fit. */
  Given forBaseline() {
    return options.with(CALL, List.of()).with(MarkingOptions.PART, List.of()).with(WITH, List.of());
  }

  /** Returns the files of {@code --with}, each at its path in the kit. */
  private List<SubmittedFile> files() {
    List<SubmittedFile> files = new ArrayList<>();
    for (Path path : instructors.all(WITH).stream().distinct().toList()) {
      requireNoSecretIn(path);
      if (Files.isDirectory(path)) {
        Folders.filesOfBot(path)
            .forEach(file -> files.add(file.at(nameOf(path) + "/" + file.path())));
      } else {
        files.add(Folders.file(path).at(nameOf(path)));
      }
    }
    return files;
  }

  /** Every other input is the instructor's own, and must not travel in a folder of the course's. */
  private void requireNoSecretIn(Path shared) {
    if (!Files.exists(shared)) {
      throw new BadInput("--with: there is no file or folder " + shared + "; check the path");
    }
    Map<String, List<Path>> secrets = instructors.inputs();
    secrets.keySet().removeAll(List.of(WITH.name(), Options.FOLDER.name()));
    secrets.put(Options.OUT.name(), instructors.all(Options.OUT));
    secrets.forEach(
        (option, paths) -> {
          for (Path secret : paths) {
            if (Files.exists(secret) && real(secret).startsWith(real(shared))) {
              throw new BadInput(
                  "--with: students would get all of %s, and with it %s (%s); keep the two apart"
                      .formatted(shared, secret, option));
            }
          }
        });
  }

  private static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException e) {
      throw BadInput.cannot("read " + path, e);
    }
  }

  /** It is the name in {@link Settings#placeless}, by which a student's command finds the file. */
  private static String nameOf(Path path) {
    String name = path.toFile().getName();
    if (List.of("", ".", "..").contains(name)) {
      throw new BadInput(
          "--with: '" + path + "' has no name to go by in the kit; write the folder's name");
    }
    return name;
  }
}
