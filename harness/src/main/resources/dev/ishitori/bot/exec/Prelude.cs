// Is compiled with a C# program, whose draws then follow the seed and whose pauses take no time.
// A type in the sources goes before the library's type of the same name.
namespace System {
  public class Random {
    static ulong state = ulong.Parse(Environment.GetEnvironmentVariable("ISHITORI_SEED"));
    public static readonly Random Shared = new Random();

    // A program's own seed is usually the clock.
    public Random(int Seed = 0) {}

    // SplitMix64 (Steele, Lea and Flood, 2014).
    public double NextDouble() {
      ulong z = state += 0x9e3779b97f4a7c15;
      z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
      z = (z ^ z >> 27) * 0x94d049bb133111eb;
      return ((z ^ z >> 31) >> 11) / (double) (1L << 53);
    }

    public int Next(int maxValue = int.MaxValue) {
      return Next(0, maxValue);
    }

    public int Next(int minValue, int maxValue) {
      if (minValue > maxValue) throw new ArgumentOutOfRangeException("minValue");
      return (int) (minValue + (long) (NextDouble() * ((long) maxValue - minValue)));
    }
  }
}

namespace System.Threading {
  static class Thread {
    public static void Sleep(int millisecondsTimeout) {}

    public static void Sleep(TimeSpan timeout) {}
  }
}
