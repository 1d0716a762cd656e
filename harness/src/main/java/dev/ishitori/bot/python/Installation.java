package dev.ishitori.bot.python;

import java.util.List;

/**
 * What an interpreter says of itself in {@code locate.py}.
 *
 * @param usable whether it is CPython 3.9 or later
 * @param executable the program itself, with no link or shim before it
 * @param home its {@code PYTHONHOME}
 * @param readable what a sandbox must show for it to run
 * @param libraries where it looks for modules
 */
public record Installation(
    String version,
    boolean usable,
    boolean forks,
    String executable,
    String home,
    List<String> readable,
    List<String> libraries) {}
