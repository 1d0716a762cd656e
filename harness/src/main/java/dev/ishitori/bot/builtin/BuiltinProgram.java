package dev.ishitori.bot.builtin;

import dev.ishitori.bot.BotSession;
import dev.ishitori.bot.Host;
import dev.ishitori.bot.Logs;
import dev.ishitori.bot.ReadyProgram;
import dev.ishitori.common.text.Sha256;
import dev.ishitori.game.Builtin;
import dev.ishitori.game.match.BuiltinPlayer;
import dev.ishitori.game.match.MatchSettings;

/** A built-in bot. {@code noise} is the chance that the noisy bot moves at random. */
public record BuiltinProgram(Builtin builtin, double noise) implements ReadyProgram {
  @Override
  public Kind kind() {
    return Kind.BUILT_IN;
  }

  @Override
  public boolean stateless() {
    return true;
  }

  @Override
  public String sha256() {
    Sha256 hash = new Sha256();
    hash.add(builtin.label());
    hash.add(Double.toHexString(noise));
    return hash.hex();
  }

  @Override
  public BotSession open(Host host, MatchSettings settings, int id, Logs logs) {
    return new Session(builtin, noise);
  }

  private static final class Session extends BuiltinPlayer implements BotSession {
    Session(Builtin builtin, double noise) {
      super(builtin, noise);
    }

    @Override
    public void close() {}
  }
}
