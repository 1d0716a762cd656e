package dev.ishitori.cli;

import dev.ishitori.common.text.Terminal;
import dev.ishitori.plan.Given;
import dev.ishitori.plan.Option;
import dev.ishitori.plan.Options;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.Stack;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** A command as picocli reads it, with its help page and what it does. */
final class Command {
  /** What a command does with its options. */
  interface Action {
    /** Returns the exit code. */
    int run(Given given, Screen screen);
  }

  /** The labels of values for which a shell offers files. */
  private static final Set<String> FILES = Set.of("FILE", "DIR", "PATH", "BEFORE", "AFTER");

  private final CommandSpec spec;
  private final Action action;
  private final List<Option.Group> groups = new ArrayList<>();
  private final Set<Option<?>> required = new HashSet<>();
  private final List<Option<?>> borrowed = new ArrayList<>();
  private final Set<Path> argumentFiles = new LinkedHashSet<>();

  Command(String description, Action action) {
    this.action = action;
    spec = CommandSpec.wrapWithoutInspection(this);
    spec.usageMessage().description(description).sortOptions(false);
  }

  /** Adds an argument without a name, which stands {@code arity} times, such as "1..*". */
  Command operand(Option<?> operand, String arity) {
    spec.addPositional(
        PositionalParamSpec.builder()
            .index(arity.endsWith("1") ? "" + spec.positionalParameters().size() : "*")
            .arity(arity)
            .required(!arity.startsWith("0"))
            .type(arity.endsWith("1") ? typeOf(operand) : typeOf(operand).arrayType())
            .paramLabel(operand.label())
            .description(operand.help())
            .userObject(operand)
            .build());
    return this;
  }

  /**
   * Adds options under a heading. The help shows the groups in the order in which they are added.
   */
  Command group(String heading, Option<?>... options) {
    return groups(new Option.Group(heading, options));
  }

  Command groups(Option.Group... more) {
    groups.addAll(List.of(more));
    return this;
  }

  /** Adds the options of a command that has too few to group. */
  Command options(Option<?>... options) {
    return group("", options);
  }

  /**
   * Lets it take an argument file that was written for another command. The help lists none of that
   * command's options, and the file's operands are passed over.
   */
  Command takingOptionsOf(Command other) {
    other.groups.forEach(group -> borrowed.addAll(group.options()));
    return this;
  }

  Command requiring(Option<?>... options) {
    required.addAll(List.of(options));
    return this;
  }

  Command examples(String... lines) {
    spec.usageMessage()
        .footerHeading(lines.length == 1 ? "%nExample:%n" : "%nExamples:%n")
        .footer(Stream.of(lines).map(line -> "  " + line).toArray(String[]::new));
    return this;
  }

  CommandLine commandLine() {
    groups.forEach(
        group -> group.options().forEach(option -> spec.addOption(toPicocli(option).build())));
    borrowed.stream()
        .filter(option -> spec.findOption(option.name()) == null)
        .forEach(option -> spec.addOption(toPicocli(option).hidden(true).build()));
    spec.addOption(helpOption());
    if (groups.size() > 1) {
      spec.usageMessage()
          .abbreviateSynopsis(true)
          .sectionMap()
          .put(CommandLine.Model.UsageMessageSpec.SECTION_KEY_OPTION_LIST, this::groupedOptions);
    }
    return new CommandLine(spec);
  }

  static OptionSpec helpOption() {
    return OptionSpec.builder("-h", "--help")
        .usageHelp(true)
        .description("Show this help.")
        .build();
  }

  private OptionSpec.Builder toPicocli(Option<?> option) {
    OptionSpec.Builder builder =
        OptionSpec.builder(option.name())
            .type(typeOf(option))
            .paramLabel(option.label())
            .description(option.help())
            .required(required.contains(option))
            .userObject(option);
    if (!option.words().isEmpty()) {
      builder.completionCandidates(option.words());
    }
    if (option.name().equals("--accept")) {
      builder.arity("0..1").fallbackValue("").preprocessor(Command::takeOnlyAttachedValue);
    }
    return builder;
  }

  private static Class<?> typeOf(Option<?> option) {
    if (option.label().isEmpty()) {
      return boolean.class;
    }
    return FILES.contains(option.label()) ? Path.class : String.class;
  }

  /** Lets a bare option be followed by a BOT: its value counts only after an equals sign. */
  @SuppressWarnings("JdkObsolete")
  private static boolean takeOnlyAttachedValue(
      Stack<String> words, CommandSpec command, ArgSpec option, Map<String, Object> info) {
    if (" ".equals(info.get("separator"))) {
      words.push("");
    }
    return false;
  }

  private String groupedOptions(CommandLine.Help help) {
    StringBuilder text = new StringBuilder();
    for (Option.Group group : groups) {
      CommandLine.Help.Layout layout = help.createDefaultLayout();
      for (Option<?> option : group.options()) {
        layout.addOption(spec.findOption(option.name()), help.parameterLabelRenderer());
      }
      text.append(help.createHeading("%n" + group.heading() + ":%n")).append(layout);
    }
    return text.toString();
  }

  /**
   * Returns the command's name and its arguments for picocli, with every input's path starting from
   * the current folder.
   */
  List<String> locate(List<Word> words) {
    words.stream().map(Word::file).filter(Objects::nonNull).forEach(argumentFiles::add);
    List<String> texts = new ArrayList<>(List.of(words.get(0).text()));
    boolean optionsEnded = false;
    for (int i = 1; i < words.size(); i++) {
      Word word = words.get(i);
      String name = word.text().split("=", 2)[0];
      OptionSpec option = spec.optionsMap().get(name);
      if (optionsEnded || !name.startsWith("-")) {
        if (borrowed.isEmpty()
            || word.file() == null
            || words.stream().skip(1).allMatch(each -> each.file() != null)) {
          texts.add(word.located(inputOf(spec.positionalParameters().stream().findFirst())));
        }
      } else if (option != null && !name.equals(word.text())) {
        texts.add(name + "=" + word.from(name.length() + 1).located(inputOf(Optional.of(option))));
      } else {
        texts.add(word.text());
        optionsEnded = word.text().equals("--");
        if (option != null && option.arity().min() > 0 && i + 1 < words.size()) {
          Word value = words.get(++i);
          // Picocli is to say that the value is missing.
          boolean missing = spec.optionsMap().containsKey(value.text());
          texts.add(missing ? value.text() : value.located(inputOf(Optional.of(option))));
        }
      }
    }
    return texts;
  }

  private static Option.Input inputOf(Optional<? extends ArgSpec> argument) {
    return argument.map(ArgSpec::userObject).orElse(null) instanceof Option<?> option
        ? option.input()
        : Option.Input.NONE;
  }

  /** Returns what picocli has read. */
  Given given() {
    Given given = new Given();
    argumentFiles.forEach(file -> given.add(Options.ARGUMENT_FILE, file.toString()));
    for (ArgSpec argument : spec.args()) {
      if (argument.userObject() instanceof Option<?> option) {
        List<String> values = argument.originalStringValues();
        if (!option.label().isEmpty()) {
          values.forEach(value -> given.add(option, value));
        } else if (Boolean.TRUE.equals(argument.getValue())) {
          given.add(option, "true");
        }
      }
    }
    return given;
  }

  int run(Terminal terminal) {
    Given given = given();
    try (Screen screen = new Screen(terminal, given.isOn(Commands.QUIET))) {
      return action.run(given, screen);
    }
  }
}
