// Runs the native followers on scripts from standard input, for tests/core/native.test.js. A line
// is a command and its numbers; after each, the follower's state is printed.
#include <dampkit/followers.hpp>

#include <array>
#include <cstddef>
#include <cstdio>
#include <iostream>
#include <string>

namespace {

template <class T>
T next() {
  double number = 0;
  std::cin >> number;
  return static_cast<T>(number);
}

template <class T>
std::array<T, 3> next_three() {
  return {next<T>(), next<T>(), next<T>()};
}

template <class T, class Follower>
void run(Follower follower) {
  for (std::string command; std::cin >> command && command != "end";) {
    const auto vector = next_three<T>();
    const T number = next<T>();
    if (command == "toward") {
      follower.toward(vector, number);
    } else if (command == "track") {
      follower.track(vector, number);
    } else if (command == "snap") {
      follower.snap(vector);
    } else if (command == "value") {
      follower.set_value(vector);
    } else if (command == "halfLife") {
      follower.set_half_life(number);
    }
    const std::array<T, 3> value = follower.value();
    std::printf("%.17g %.17g %.17g %d\n", double{value[0]}, double{value[1]}, double{value[2]},
                int{follower.settled()});
  }
}

template <class T>
void run_next(const std::string& kind) {
  const T half_life = next<T>();
  const T damping_ratio = next<T>();
  const T tolerance = next<T>();
  const auto value = next_three<T>();
  if (kind == "Spring") {
    run<T>(dampkit::Spring<T, 3>({half_life, value, damping_ratio, {}, tolerance}));
  } else {
    run<T>(dampkit::Damper<T, 3>({half_life, value, tolerance}));
  }
}

} // namespace

int main() {
  for (std::string kind, container; std::cin >> kind >> container;) {
    if (container == "Float32Array") {
      run_next<float>(kind);
    } else {
      run_next<double>(kind);
    }
  }
}
