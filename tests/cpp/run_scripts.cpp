// Runs the native followers on scripts from standard input, for tests/core/native.test.js. A line
// is a command and its numbers; after each, the follower's state is printed.
#include <dampkit/dampkit.hpp>

#include <array>
#include <cstddef>
#include <cstdio>
#include <iostream>
#include <optional>
#include <string>

namespace {

/// Unlike `>>`, `stod` reads "Infinity".
template <class T>
T next() {
  std::string word;
  std::cin >> word;
  return static_cast<T>(std::stod(word));
}

template <class T>
std::array<T, 4> next_four() {
  return {next<T>(), next<T>(), next<T>(), next<T>()};
}

template <class T, class Follower>
void run(Follower follower) {
  for (std::string command; std::cin >> command && command != "end";) {
    const auto vector = next_four<T>();
    const T number = next<T>();
    if (command == "value") {
      follower.set_value(vector);
    } else if (command == "halfLife") {
      follower.set_half_life(number);
    } else if constexpr (requires { follower.coast(number); }) {
      if (command == "coast") {
        follower.coast(number);
      } else if (command == "steer") {
        follower.steer(vector, number);
      } else if (command == "velocity") {
        follower.set_velocity(vector);
      } else {
        follower.set_destination(vector);
      }
    } else if (command == "toward") {
      follower.toward(vector, number);
    } else if (command == "track") {
      follower.track(vector, number);
    } else {
      follower.snap(vector);
    }
    for (const double part : follower.value()) {
      std::printf("%.17g ", part);
    }
    std::printf("%d\n", int{follower.settled()});
  }
}

template <class T>
void run_next(const std::string& kind) {
  const T half_life = next<T>();
  const T damping_ratio = next<T>();
  const T tolerance = next<T>();
  const T distance = next<T>();
  const auto stop_within = distance < 0 ? std::nullopt : std::optional(distance);
  const auto space = static_cast<dampkit::Space>(next<int>());
  const T max_speed = next<T>();
  const T edge_half_life = next<T>();
  const auto value = next_four<T>();
  const auto min = next_four<T>();
  const auto max = next_four<T>();
  if (kind == "Spring") {
    run<T>(dampkit::Spring<T, 4>(
        {half_life, value, damping_ratio, {}, tolerance, space, max_speed, stop_within}));
  } else if (kind == "Damper") {
    run<T>(dampkit::Damper<T, 4>({half_life, value, tolerance, space, max_speed, stop_within}));
  } else {
    run<T>(dampkit::Glide<T, 4>(
        {half_life, value, {}, tolerance, stop_within, min, max, edge_half_life}));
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
