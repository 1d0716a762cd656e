package dev.ishitori.cli;

import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "completion",
    description = "Print the completion script for bash and zsh.",
    footerHeading = "%nExample:%n",
    footer = "  source <(ishitori completion)")
final class CompletionCommand implements Callable<Integer> {
  @Mixin Help help = new Help();

  @Override
  public Integer call() {
    Main.TERMINAL.out().print(AutoComplete.bash("ishitori", Main.everyCommand()));
    return Exit.DONE;
  }
}
