// A value of the user's type, and the state that `follow` and `glide` step.
#pragma once

#include "../components.hpp"
#include "follow.hpp"

#include <array>
#include <concepts>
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

/// What Damper, Spring and Glide share. It is in doubles whatever T is, so floats do not stall.
template <class T, std::size_t N, bool (*step)(Header&, Rows, Action), std::size_t rows_used>
class Packed {
  using Parts = Components<T, N>;

public:
  using Scalar = typename Parts::Scalar;
  using Value = typename Parts::Value;

  Value value() const { return value_; }
  void set_value(const Value& value) { value_ = value; }

  Scalar half_life() const { return static_cast<Scalar>(header_.half_life); }
  void set_half_life(Scalar half_life) { header_.half_life = half_life; }

  /// Whether it is at rest: a follower exactly on its last target, a glide within its bounds.
  bool settled() const { return Packed(*this).perform(Action::ask_settled); }

protected:
  template <class Options>
  explicit Packed(const Options& options) : value_(options.value) {
    header_.half_life = options.half_life;
    header_.tolerance = options.tolerance;
    header_.stop_within = options.stop_within.value_or(-1);
    header_.is_float = std::same_as<Scalar, float>;
  }

  Rows rows() { return {rows_.data(), Parts::count}; }

  /// Members that are not components are as in the value.
  Value read(Row row) const {
    Value value = value_;
    for (std::size_t i = 0; i < Parts::count; ++i) {
      Parts::at(value, i) = Scalar(rows_[static_cast<std::size_t>(row) * Parts::count + i]);
    }
    return value;
  }

  void write(Row row, Value value) {
    for (std::size_t i = 0; i < Parts::count; ++i) {
      rows()[row][i] = Parts::at(value, i);
    }
  }

  bool perform(Action action) {
    write(Row::caller_value, value_);
    return step(header_, rows(), action);
  }

  Value run(Action action, const Value& target, Scalar dt) {
    write(Row::target, target);
    header_.dt = dt;
    perform(action);
    value_ = read(Row::value);
    return value_;
  }

  Header header_;

private:
  Value value_;
  std::array<double, rows_used * Parts::count> rows_{};
};

} // namespace dampkit::detail
