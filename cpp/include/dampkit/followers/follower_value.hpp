// What Damper, Spring and Glide have in common: a value of the user's type, and how it lands.
#pragma once

#include "../support/components.hpp"
#include "../support/inlining.hpp"
#include "../support/lanes.hpp"
#include "landing.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <type_traits>

namespace dampkit::detail {

/// About right for a camera.
inline constexpr double default_half_life = 0.15;

/// A value with every component set, since Eigen's and Unreal's constructors leave them unset.
template <class T, std::size_t N>
auto filled_with(typename Components<T, N>::Scalar number) {
  typename Components<T, N>::Value value{};
  for (std::size_t i = 0; i < Components<T, N>::count; ++i) {
    Components<T, N>::at(value, i) = number;
  }
  return value;
}

/// Zero, unless a plain struct has defaults of its own.
template <class T, std::size_t N>
auto default_value() {
  if constexpr (std::is_aggregate_v<T>) {
    return T{};
  } else {
    return filled_with<T, N>(0);
  }
}

template <class T, std::size_t N>
class FollowerValue {
  using Parts = Components<T, N>;

public:
  using Scalar = typename Parts::Scalar;
  using Value = typename Parts::Value;

  Value value() const { return value_; }

  Scalar half_life() const { return half_life_; }
  void set_half_life(Scalar half_life) {
    assert(half_life >= 0 && "dampkit: a half-life must be 0 or more, and not NaN");
    half_life_ = half_life;
  }

protected:
  static constexpr std::size_t count = Parts::count;
  using Row = std::array<double, count>;

  template <class Options>
  explicit FollowerValue(const Options& options)
      : exact_(row_of(options.value)), value_(options.value),
        tolerance_(options.stop_within ? 0 : options.tolerance),
        stop_within_(options.stop_within.value_or(0)) {
    set_half_life(options.half_life);
  }

  DAMPKIT_INLINE static Row widened(Value value) {
    Row row;
    unrolled<count>([&](auto i) DAMPKIT_INLINE { row[i] = widen(Parts::at(value, i)); });
    return row;
  }

  static Row row_of(const Value& value) {
    const Row row = widened(value);
    assert(std::ranges::all_of(row, is_number<double>) &&
           "dampkit: a value, target or velocity must not be NaN");
    return row;
  }

  /// Members that are not components are as in the value.
  DAMPKIT_INLINE Value rounded(const Row& row) const {
    Value value = value_;
    unrolled<count>([&](auto i)
                        DAMPKIT_INLINE { Parts::at(value, i) = static_cast<Scalar>(row[i]); });
    return value;
  }

  /// The value that the user has set. A component that is only the exact one, rounded, stays exact.
  Row placed() const {
    Row row = row_of(value_);
    for (std::size_t i = 0; i < count; ++i) {
      row[i] = widen(static_cast<Scalar>(exact_[i])) == row[i] ? exact_[i] : row[i];
    }
    return row;
  }

  DAMPKIT_INLINE Landing landing() const { return {widen(tolerance_), widen(stop_within_)}; }

  Row exact_;
  Value value_;

private:
  Scalar half_life_ = 0;
  Scalar tolerance_;
  Scalar stop_within_;
};

} // namespace dampkit::detail
