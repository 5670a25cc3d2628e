// Built as a game might be: with -O2 -ffast-math, and after windows.h. It is a program of its own,
// so that the linker cannot pick the other tests' copies of the library's inline functions.
#include <gtest/gtest.h>

// Standard headers guard themselves against the macros, some by removing them.
#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <span>

#define min(a, b) (((a) < (b)) ? (a) : (b))
#define max(a, b) (((a) > (b)) ? (a) : (b))
#define near
#define far
#define small char

#include <dampkit/dampkit.hpp>

#if !defined(min) || !defined(max) || !__FINITE_MATH_ONLY__
#error "This build is not as hostile as it should be"
#endif

namespace {

using namespace dampkit;

template <class T>
struct FastMath : testing::Test {
  /// Keeps the compiler from working the answer out by the strict rules.
  static T hidden(double number) {
    const volatile T copy = static_cast<T>(number);
    return copy;
  }
};

using Precisions = testing::Types<float, double>;
TYPED_TEST_SUITE(FastMath, Precisions, );

TYPED_TEST(FastMath, AHalfLifeOfZeroArrives) {
  using T = TypeParam;
  const T zero = this->hidden(0);
  for (const T dt : {this->hidden(1e-6), this->hidden(0.016), this->hidden(5)}) {
    EXPECT_EQ(damp<T>(1, 5, rate_from_half_life(zero), dt), 5);
    EXPECT_EQ(damp_moving<T>(1, 2, 5, rate_from_half_life(zero), dt), 5);
    EXPECT_EQ(damp_fraction<T>(1, 5, this->hidden(1), dt), 5);
    EXPECT_EQ(remaining_after(zero, dt), 0);
    EXPECT_EQ(Damper<T>({.half_life = zero}).toward(5, dt), 5);
    EXPECT_EQ(Damper<T>({.half_life = zero}).track(5, dt), 5);
    EXPECT_EQ(Spring<T>({.half_life = zero}).toward(5, dt), 5);
    EXPECT_EQ(Spring<T>({.half_life = zero, .damping_ratio = 0}).track(5, dt), 5);
    EXPECT_EQ(Spring<T>({.half_life = zero, .max_speed = T(1e8)}).toward(5, dt), 5);
    EXPECT_NEAR(Glide<T>({.half_life = zero, .velocity = 9}).coast(dt), 0, 1e-30);
  }
}

TYPED_TEST(FastMath, FollowersCoverHalfTheWayAndSettle) {
  using T = TypeParam;
  const T one = this->hidden(1);
  Spring<T> spring({.half_life = one});
  EXPECT_NEAR(spring.toward(8, one), 4, 1e-5);
  EXPECT_EQ(spring.toward(8, 20), 8);
  EXPECT_TRUE(spring.settled());
  EXPECT_NEAR(Damper<T>({.half_life = one}).toward(8, one), 4, 1e-5);
}

TYPED_TEST(FastMath, AGlideKeepsToItsBounds) {
  using T = TypeParam;
  Glide<T> glide({.half_life = this->hidden(0.25), .velocity = 1000, .max = 200});
  EXPECT_NEAR(glide.coast(T(0.4)), 207.831896, 1e-4);
  EXPECT_EQ(glide.coast(5), (glide.max)());
  glide.set_edge_half_life(this->hidden(0));
  glide.set_velocity(1000);
  EXPECT_EQ(glide.coast(T(0.01)), 200);
}

} // namespace
