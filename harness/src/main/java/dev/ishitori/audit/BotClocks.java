package dev.ishitori.audit;

import static java.util.Objects.requireNonNull;

import dev.ishitori.Listener;
import dev.ishitori.common.text.Amounts;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Times each bot's whole audit, for {@code --bot-time} and to name a slow bot. */
final class BotClocks {
  private static final long SLOW_NANOS = 2_000_000_000L;

  private final @Nullable Long limitMillis;
  private final Listener progress;

  /** When each bot that is at work began, the earliest first. */
  private final Map<String, Long> started = new LinkedHashMap<>();

  BotClocks(@Nullable Long limitMillis, Listener progress) {
    this.limitMillis = limitMillis;
    this.progress = progress;
  }

  synchronized void start(String bot) {
    started.put(bot, System.nanoTime());
  }

  /** Throws {@link GivenUp} once the bot is over the limit. */
  synchronized void check(String bot) {
    showSlowest();
    long nanos = System.nanoTime() - requireNonNull(started.get(bot));
    if (limitMillis != null && nanos > limitMillis * 1_000_000) {
      throw new GivenUp(
          "its audit took over "
              + Amounts.time(limitMillis)
              + "; raise --bot-time, or ask fewer positions or --samples");
    }
  }

  synchronized void stop(String bot) {
    started.remove(bot);
    showSlowest();
  }

  private void showSlowest() {
    Iterator<Map.Entry<String, Long>> earliest = started.entrySet().iterator();
    Map.Entry<String, Long> bot = earliest.hasNext() ? earliest.next() : null;
    progress.waitingFor(
        bot != null && System.nanoTime() - bot.getValue() > SLOW_NANOS ? bot.getKey() : "");
  }
}
