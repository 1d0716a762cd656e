package dev.ishitori.cli;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import picocli.CommandLine;

/** Lists a command's options by purpose, the everyday ones first. */
final class OptionGroups implements CommandLine.IHelpSectionRenderer {
  /** Fewer options than this read best as one list. */
  private static final int MIN_TO_GROUP = 10;

  private record Group(String heading, List<String> options) {
    Group(String heading, String options) {
      this(heading, List.of(options.split(" ", -1)));
    }
  }

  private static final List<Group> GROUPS =
      List.of(
          new Group(
              "Marks",
              "--column --points --part --by-hand --adjust --late --accept --only --mark"
                  + " --gradescope"),
          new Group("The league", "--gauntlet --anonymize --games"),
          new Group("What fails", "--gate --max-slowdown"),
          new Group("The test", "--elo0 --elo1 --alpha --beta --max-games"),
          new Group(
              "Reaching a bot",
              "--method --class --call --adapter --with --infer --python --runner --encoding"
                  + " --zip-encoding"),
          new Group("Whole console games", "--console --says --console-first"),
          new Group("Chance", "--seed --samples"),
          new Group("Results", "--from --overwrite --strict --quiet"),
          new Group(
              "Limits and safety",
              "--move-time --bot-time --max-steps --max-faults --memory --trust --sandbox"),
          new Group("Cores and clusters", "--jobs --shard --slurm --sbatch-option --wait"));

  @Override
  public String render(CommandLine.Help help) {
    CommandLine.Model.CommandSpec command = help.commandSpec();
    if (command.options().size() < MIN_TO_GROUP) {
      return help.optionList();
    }
    List<String> everyday =
        command.options().stream()
            .map(CommandLine.Model.OptionSpec::longestName)
            .filter(name -> GROUPS.stream().noneMatch(group -> group.options.contains(name)))
            .toList();
    StringBuilder text = new StringBuilder();
    for (Group group :
        Stream.concat(Stream.of(new Group("Everyday options", everyday)), GROUPS.stream())
            .toList()) {
      CommandLine.Help.Layout layout = help.createDefaultLayout();
      group.options.stream()
          .map(command::findOption)
          .filter(Objects::nonNull)
          .forEach(option -> layout.addOption(option, help.parameterLabelRenderer()));
      String list = layout.toString();
      text.append(list.isEmpty() ? "" : help.createHeading("%n" + group.heading + ":%n") + list);
    }
    return text.toString();
  }
}
