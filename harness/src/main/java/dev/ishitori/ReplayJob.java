package dev.ishitori;

import dev.ishitori.bot.Logs;
import dev.ishitori.bot.java.Workers;
import dev.ishitori.bot.pool.WorkerSlot;
import dev.ishitori.failure.BadInput;
import dev.ishitori.game.play.Narration;
import dev.ishitori.plan.BotList;
import dev.ishitori.plan.Job;
import dev.ishitori.plan.Settings;
import dev.ishitori.store.RunFolder;
import dev.ishitori.tournament.Replay;
import dev.ishitori.tournament.Tournament;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Plays one game of a stored run again. */
final class ReplayJob {
  private ReplayJob() {}

  static ReplayResult run(JobContext context, ReplayRequest request) {
    try (RunFolder folder = RunFolder.open(request.folder, false)) {
      Settings settings = folder.plan().settings();
      if (!(settings.job() instanceof Job.Run)) {
        throw new BadInput(
            request.folder
                + " was made by '"
                + settings.job().label()
                + "', and replay shows the games of 'run'; run these bots first");
      }
      folder.requireWhole();
      Replay replay =
          new Replay(
              new Tournament(folder.plan(), folder.results()),
              request.first,
              request.second,
              request.n,
              request.m,
              request.round);
      BotList form = folder.run().botList();
      Workers workers = context.workers(request.sandbox, settings, !form.downloads().isEmpty());
      Replay.Shown shown =
          replay.show(
              folder.run(),
              context.load(
                  Files.isDirectory(Path.of(form.folder()))
                      ? form
                      : form.from(Path.of("").toAbsolutePath()),
                  workers,
                  settings,
                  true,
                  name -> name.equals(replay.first().name()) || name.equals(replay.second().name()),
                  1),
              programs -> new WorkerSlot(workers, programs, Logs.NONE));
      // A bot goes by what it was called here, so that no name is answered with its pseudonym.
      List<String> names = List.of(request.first, request.second);
      List<String> text = new ArrayList<>();
      new Narration(settings.rules(), request.unicode)
          .tell(shown.game(), names.get(0), names.get(1), text::add);
      return new ReplayResult(
          Arrays.stream(shown.game().takes()).boxed().toList(),
          names.get(shown.game().winner(settings.rules())),
          text,
          shown.remark());
    }
  }
}
