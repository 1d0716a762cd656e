package dev.ishitori.process;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Jars;
import dev.ishitori.support.Launch;
import dev.ishitori.support.Needs;
import dev.ishitori.support.Workspace;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What bubblewrap keeps from a bot that runs without the guard. */
class SandboxIT extends Workspace {
  @Override
  protected boolean needsFolderOutsideProject() {
    return true;
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aTrustedBotSeesNoFilesNoNetworkAndNoEnvironment(boolean asNobody) throws IOException {
    Needs.bubblewrap();
    List<String> prefix = List.of();
    if (asNobody) {
      Needs.root();
      prefix =
          List.of(
              Needs.program("setpriv").toString(),
              "--reuid=65534",
              "--regid=65534",
              "--clear-groups");
    }
    environment.put("TOKEN", "secret");
    write("ishitori.jar", bytes(JAR));
    try (ServerSocket listener = new ServerSocket(0, 1000, InetAddress.getLoopbackAddress())) {
      jar(
          "probe",
          Jars.bot(
              "static { try { new FileReader(\""
                  + write("secret.txt", "kept")
                  + "\").close(); System.out.println(\"file\"); } catch (IOException e) {}"
                  + " try { new java.net.Socket(\"127.0.0.1\", "
                  + listener.getLocalPort()
                  + ").close(); System.out.println(\"network\"); } catch (IOException e) {} if"
                  + " (System.getenv(\"TOKEN\") != null) System.out.println(\"environment\");"
                  + " System.out.println(\"end\"); }",
              Jars.PERFECT));
      shell("chmod -R a+rwX .").ok();
      for (String mode : List.of("required", "off")) {
        List<String> command = new ArrayList<>(prefix);
        command.addAll(
            command(
                "audit probe.jar --trust probe -n 5 -m 3 --sandbox " + mode + " --out " + mode));
        Collections.replaceAll(command, JAR.toString(), "ishitori.jar");
        assertThat(Launch.of(dir, command, environment).finish().ok().out())
            .contains(mode.equals("off") ? "no sandbox (--sandbox off)" : "bubblewrap sandbox");
      }
    }
    assertThat(read("off/logs/probe.txt").lines())
        .containsExactly("file", "network", "environment", "end");
    assertThat(read("required/logs/probe.txt").lines()).containsExactly("end");
  }

  @Test
  void withoutBubblewrapRequiredRefusesAndAutoSaysSo() {
    environment.put("PATH", dir.toString());
    ishitori("run --sandbox required --out o").isRefused("bubblewrap is not installed");
    assertThat(dir.resolve("o")).doesNotExist();
    assertThat(ishitori("run --out plain").ok().out()).contains("Layers: none");
    assertThat(ishitori("run random " + example("01-formula") + " --out o").ok().out())
        .contains("no sandbox (bubblewrap is not installed)");
    assertThat(json("o/run.json").at("/layers/sandbox").asBoolean(true)).isFalse();
  }
}
