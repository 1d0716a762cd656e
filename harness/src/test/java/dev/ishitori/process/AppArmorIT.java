package dev.ishitori.process;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Ended;
import dev.ishitori.support.Jars;
import dev.ishitori.support.Launch;
import dev.ishitori.support.Needs;
import dev.ishitori.support.Workspace;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * With a stand-in for bubblewrap that fails as it does on Ubuntu 24.04, and the kernel's setting
 * faked in a mount namespace.
 */
class AppArmorIT extends Workspace {
  private static final String LOOPBACK =
      "bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted";
  private static final String REMEDY =
      "sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict";

  @Test
  void aRequiredSandboxIsRefusedWithTheRemedy() {
    on(1, "bwrap: setting up uid map: Permission denied", "run --sandbox required")
        .isRefused(
            "AppArmor blocks bubblewrap",
            "uid map: Permission denied",
            "apparmor-profiles",
            REMEDY);
  }

  @Test
  void aClassIsToldOfIt() {
    write("class/ann.py", "def take(stones, max_take):\n    return 1\n");
    write("class/bo.jar", Jars.jar(Jars.bot(Jars.PERFECT)));
    assertThat(on(1, LOOPBACK, "audit --submissions class -n 5 -m 2 --out o").out())
        .contains("no sandbox (AppArmor blocks bubblewrap");
    assertThat(byBot("o/entrants.csv", "status,reason").get("ann"))
        .startsWith("unjudged")
        .contains(REMEDY, "--sandbox off");
  }

  @Test
  void itIsNotBlamedWhereItRestrictsNothing() {
    Ended refused = on(0, LOOPBACK, "run --sandbox required");
    refused.isRefused(LOOPBACK);
    assertThat(refused.err()).doesNotContain("AppArmor");
  }

  private Ended on(int setting, String failure, String arguments) {
    Needs.bubblewrap();
    assertThat(
            write("bin/bwrap", "#!/bin/sh\necho '" + failure + "' >&2\nexit 1\n")
                .toFile()
                .setExecutable(true))
        .isTrue();
    write("kernel/apparmor_restrict_unprivileged_userns", setting + "\n");
    List<String> command =
        new ArrayList<>(
            List.of(
                "bwrap",
                "--dev-bind",
                "/",
                "/",
                "--ro-bind",
                "kernel",
                "/proc/sys/kernel",
                "--setenv",
                "PATH",
                dir.resolve("bin") + ":" + System.getenv("PATH")));
    command.addAll(command(arguments));
    return Launch.of(dir, command).finish();
  }
}
