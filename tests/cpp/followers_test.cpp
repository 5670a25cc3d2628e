#include <dampkit/dampkit.hpp>

#include <gtest/gtest.h>

#include <array>

namespace {

using dampkit::Damper;
using dampkit::Spring;

TEST(Spring, HalfLifePhases) {
  EXPECT_NEAR(dampkit::DampingRatio(0).phase(), 1.047197551197, 1e-12);
  EXPECT_NEAR(dampkit::DampingRatio(0.5).phase(), 1.294039461548, 1e-12);
  EXPECT_NEAR(dampkit::DampingRatio(1).phase(), 1.678346990017, 1e-12);
  EXPECT_NEAR(dampkit::DampingRatio(2).phase(), 2.864902221821, 1e-12);
}

TEST(Spring, IsRightOffCriticalDamping) {
  const auto after = [](double damping_ratio) {
    return Spring<double>({.half_life = 0.15, .damping_ratio = damping_ratio}).toward(1, 0.4);
  };
  EXPECT_NEAR(after(0.5), 1.160334698, 1e-9);
  EXPECT_NEAR(after(1), 0.937668701, 1e-9);
  EXPECT_NEAR(after(2), 0.860899334, 1e-9);
}

TEST(Spring, CarriesItsVelocityAndForgetsItOnSnap) {
  Spring<double> spring({.half_life = 0.209793373752, .velocity = -1});
  EXPECT_FALSE(spring.settled());
  EXPECT_NEAR(spring.toward(0, 1.0 / 60), -0.014586222, 1e-9);
  spring.snap(10);
  EXPECT_EQ(spring.track(10, 0.1), 10);
  EXPECT_EQ(spring.velocity(), 0);
}

TEST(Followers, LagTheSameAtAnyFrameRate) {
  for (const int fps : {1, 30, 144}) {
    Damper<double, 2> damper({.half_life = 0.15});
    Spring<double> spring({.half_life = 0.209793373752});
    for (int frame = 1; frame <= fps; ++frame) {
      const double time = double(frame) / fps;
      damper.track({6 * time, -6 * time}, 1.0 / fps);
      spring.track(100 * time, 1.0 / fps);
    }
    EXPECT_NEAR(damper.value()[0], 4.714355039, 1e-9);
    EXPECT_NEAR(damper.value()[1], -4.714355039, 1e-9);
    EXPECT_NEAR(spring.value(), 75.041932828, 1e-9);
  }
}

TEST(Damper, LandsOnceTheToleranceIsLeft) {
  Damper<float> damper({.half_life = 1});
  damper.toward(1e11F, 13); // 2^-13 is over 1e-4, and 2^-14 under
  EXPECT_FALSE(damper.settled());
  EXPECT_EQ(damper.toward(1e11F, 1), 1e11F);
  EXPECT_TRUE(damper.settled());
}

TEST(Damper, LandsAtAFixedDistanceIfGivenOne) {
  Damper<double> damper({.half_life = 1, .stop_within = 0.5});
  EXPECT_NEAR(damper.toward(100, 7), 100 - 100.0 / 128, 1e-12);
  EXPECT_EQ(damper.toward(100, 1), 100);
}

TEST(Damper, DoesNotStallWhenGivenItsOwnValueBack) {
  Damper<float> damper({.half_life = 100, .value = 1000});
  for (int frame = 0; frame < 6400; ++frame) {
    damper.set_value(damper.value());
    damper.toward(1000.125F, 1.0F / 64);
  }
  EXPECT_EQ(damper.value(), 1000.0625F);
}

} // namespace
