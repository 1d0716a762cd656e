// Words for an exception that nothing catches. The stack is not unwound, so its line is found.
#include <cstdio>
#include <cxxabi.h>
#include <exception>
#include <new>
#include <typeinfo>

extern "C" {
#include "driver.h"
}

static void describe() {
  const std::type_info *type = abi::__cxa_current_exception_type();
  if (!type) ishitori_stop("exit", "it called std::terminate");
  const char *name = abi::__cxa_demangle(type->name(), 0, 0, 0);
  const char *what = "";
  try {
    throw;
  } catch (const std::bad_alloc &) {
    ishitori_out_of_memory();
  } catch (const std::exception &thrown) {
    what = thrown.what();
  } catch (const char *text) {
    what = text;
  } catch (...) {
  }
  char quote[320];
  std::snprintf(quote, sizeof quote, " %.100s%s%.200s", name ? name : type->name(),
                *what ? ": " : "", what);
  ishitori_stop_quoting("exception", "uncaught exception", quote);
}

__attribute__((constructor(102))) static void install() { std::set_terminate(describe); }
