// After sync_with_stdio(false) and cin.tie(0), nothing else would show a prompt.
#include <iostream>

extern "C" void ishitori_flush_streams() {
  std::cout.flush();
  std::clog.flush();
}
