package dev.ishitori;

import dev.ishitori.plan.Given;
import dev.ishitori.plan.Option;
import java.util.List;

/**
 * The options that a program gives for a job.
 *
 * @param <R> the kind of request, which every method returns
 */
abstract class Request<R extends Request<R>> {
  final Given given = new Given();

  final R set(Option<?> option, Object value) {
    return setAll(option, List.of(value));
  }

  @SuppressWarnings("unchecked") // Each request names its own class as R.
  final R setAll(Option<?> option, List<?> values) {
    values.forEach(value -> given.add(option, value.toString()));
    return (R) this;
  }
}
