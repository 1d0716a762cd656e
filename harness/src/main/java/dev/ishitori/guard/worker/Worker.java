package dev.ishitori.guard.worker;

import static java.util.Objects.requireNonNull;

import dev.ishitori.common.wire.Decoder;
import dev.ishitori.common.wire.Encoder;
import dev.ishitori.common.wire.GarbledData;
import dev.ishitori.game.Draws;
import dev.ishitori.game.match.BuiltinPlayer;
import dev.ishitori.game.match.Doubt;
import dev.ishitori.game.match.MatchSettings;
import dev.ishitori.game.match.MoveGrader;
import dev.ishitori.game.match.Player;
import dev.ishitori.game.match.Questioner;
import dev.ishitori.game.match.Slice;
import dev.ishitori.game.match.SlicePlay;
import dev.ishitori.guard.runtime.Meter;
import dev.ishitori.guard.runtime.Output;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The child JVM: it does what the parent's messages say, one after another. */
public final class Worker {
  /** The exit status after a failure of the worker's own code. */
  private static final int CRASHED = 70;

  private final MessagePipe link;
  private final Outbox outbox;
  private final Map<Integer, Player> players = new HashMap<>();
  private @Nullable MatchSettings matchSettings;
  private @Nullable MoveGrader grader;
  private @Nullable SourceCompiler compiler;

  private Worker(MessagePipe link, Outbox outbox) {
    this.link = link;
    this.outbox = outbox;
  }

  public static void main(String[] args) {
    PrintStream errors = System.err;
    MessagePipe link =
        new MessagePipe(
            new FileInputStream(FileDescriptor.in),
            new FileOutputStream(FileDescriptor.out),
            Integer.MAX_VALUE);
    Output output = new Output();
    System.setOut(output);
    System.setErr(output);
    System.setIn(new Keyboard());
    Outbox outbox = new Outbox(link);
    Worker worker = new Worker(link, outbox);
    outbox.send(Message.Type.READY);
    outbox.flush();
    new Heartbeat(outbox).start();
    try {
      while (true) {
        worker.handle(link.receive());
        outbox.flush();
      }
    } catch (IOException e) {
      Runtime.getRuntime().halt(0);
    } catch (Throwable e) {
      errors.println(e + " " + Arrays.toString(e.getStackTrace()));
      Runtime.getRuntime().halt(CRASHED);
    }
  }

  private void handle(Message message) {
    Decoder in = message.decoder();
    switch (message.type()) {
      case SETTINGS -> {
        matchSettings = MatchSettings.read(in);
        Meter.follow(matchSettings);
        grader = new MoveGrader(matchSettings.rules());
      }
      case INSTALL -> {
        int id = in.natural();
        Player bot = Programs.player(id, in, matchSettings().limits(), outbox);
        bot.newMatch(matchSettings().rules(), 0);
        players.put(id, bot);
      }
      case SLICES -> {
        while (in.hasMore()) {
          play(Slice.read(in));
        }
      }
      case QUESTION -> {
        Player bot = requireNonNull(players.remove(in.natural()));
        Heartbeat.unmetered = bot instanceof BuiltinPlayer;
        Questioner.run(matchSettings(), in.natural(), bot, outbox);
        finish(bot, bot);
      }

      case NEW_MATCH -> {
        Player bot = player(in.natural());
        bot.newMatch(matchSettings().rules(), in.number());
        outbox.send(Message.Type.READY);
      }
      case NEW_GAME -> {
        Player bot = player(in.natural());
        boolean ready = bot.newGame(in.natural(), in.natural(), in.flag(), in.number());
        answer(bot, ready ? 0 : Player.NO_ANSWER, new Encoder());
      }
      case TAKE -> take(player(in.natural()), in.natural(), in.natural());
      case STEERED_TAKE -> take(player(in.natural()), in.natural(), in.natural(), Draws.read(in));
      case GAME_OVER -> {
        Player bot = player(in.natural());
        bot.gameOver(in.flag());
        answer(bot, 0, new Encoder());
      }
      case RUN_MAIN ->
          new ConsoleGame(link, outbox, (LoadedBot) player(in.natural()), in.natural())
              .play(in.number());
      case OUTLINE -> outbox.send(Message.Type.COMPILED, compiler().outline(in));
      case COMPILE -> outbox.send(Message.Type.COMPILED, compiler().compile(in));
      default -> throw new GarbledData();
    }
  }

  private SourceCompiler compiler() {
    compiler = compiler == null ? new SourceCompiler() : compiler;
    return compiler;
  }

  private void play(Slice slice) {
    Player first = player(slice.first());
    Player second = player(slice.second());
    Heartbeat.unmetered = first instanceof BuiltinPlayer && second instanceof BuiltinPlayer;
    SlicePlay.play(matchSettings(), requireNonNull(grader), slice, first, second, outbox);
    finish(first, second);
  }

  /** Drops static state at once, so that it takes no heap from the next match. */
  private void finish(Player... bots) {
    Heartbeat.unmetered = false;
    for (Player bot : bots) {
      bot.newMatch(matchSettings().rules(), 0);
      sendOutput(bot);
    }
    outbox.send(Message.Type.FINISHED);
  }

  private void take(Player bot, int stones, int m) {
    long began = System.nanoTime();
    long take = bot.take(stones, m);
    long nanos = System.nanoTime() - began;
    Encoder time = new Encoder();
    time.number(nanos);
    answer(bot, take, time);
  }

  private void take(Player bot, int stones, int m, Draws draws) {
    long take = bot.take(stones, m, draws);
    Encoder drawn = new Encoder();
    drawn.flag(draws.unbounded());
    draws.bounds().forEach(drawn::number);
    answer(bot, take, drawn);
  }

  /** Sends an {@link Answer}, and after it the details that only this kind of call has. */
  private void answer(Player bot, long take, Encoder details) {
    Encoder out = new Encoder();
    new Answer(
            take,
            bot.drainSteps(),
            bot.drainChance(),
            bot.doubts().contains(Doubt.CLOCK),
            take == Player.NO_ANSWER ? bot.faultCause() : null)
        .write(out);
    out.bytes(details.toBytes());
    sendOutput(bot);
    outbox.send(Message.Type.ANSWER, out.toBytes());
  }

  private void sendOutput(Player bot) {
    if (bot instanceof LoadedBot hosted) {
      outbox.output(hosted.state());
    }
  }

  private Player player(int id) {
    return requireNonNull(players.get(id));
  }

  private MatchSettings matchSettings() {
    return requireNonNull(matchSettings);
  }
}
