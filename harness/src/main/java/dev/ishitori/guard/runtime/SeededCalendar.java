package dev.ishitori.guard.runtime;

import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.TimeZone;

/** A {@code GregorianCalendar} that takes the present from the bot's clock. */
@SuppressWarnings("this-escape") // As in the superclass.
public class SeededCalendar extends GregorianCalendar {
  private static final long serialVersionUID = 1;

  public SeededCalendar() {
    this(TimeZone.getDefault());
  }

  public SeededCalendar(TimeZone zone) {
    this(zone, Locale.getDefault());
  }

  public SeededCalendar(Locale locale) {
    this(TimeZone.getDefault(), locale);
  }

  public SeededCalendar(TimeZone zone, Locale locale) {
    // With a date, the constructor does not show the real time to a bot's overriding method.
    super(1970, JANUARY, 1);
    Calendar rules = new GregorianCalendar(zone, locale);
    super.setTimeZone(zone);
    super.setFirstDayOfWeek(rules.getFirstDayOfWeek());
    super.setMinimalDaysInFirstWeek(rules.getMinimalDaysInFirstWeek());
    super.setTimeInMillis(Time.currentTimeMillis());
  }

  public SeededCalendar(int year, int month, int day) {
    super(year, month, day);
  }

  public SeededCalendar(int year, int month, int day, int hour, int minute) {
    super(year, month, day, hour, minute);
  }

  public SeededCalendar(int year, int month, int day, int hour, int minute, int second) {
    super(year, month, day, hour, minute, second);
  }
}
