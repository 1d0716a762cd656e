package dev.ishitori.bot.c;

/** C. */
public final class CLanguage extends CFamily {
  public CLanguage() {
    super(Dialect.C);
  }
}
