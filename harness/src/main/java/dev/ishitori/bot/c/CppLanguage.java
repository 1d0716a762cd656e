package dev.ishitori.bot.c;

/** C++. */
public final class CppLanguage extends CFamily {
  public CppLanguage() {
    super(Dialect.CPP);
  }
}
