#include <dampkit/figures/chase.hpp>
#include <dampkit/figures/frame_clock.hpp>
#include <dampkit/figures/game.hpp>
#include <dampkit/figures/targets.hpp>

#include <gtest/gtest.h>

#include <algorithm>

namespace {

using namespace dampkit::figures;

double chase(Method method, const FrameClock& clock, double duration) {
  Runner runner{-3, start_velocity(method, 0.15)};
  for (int frame = 1; frame <= clock.count(duration); ++frame) {
    const double dt = std::min(clock.end(frame), duration) - clock.end(frame - 1);
    runner = step(method, runner, 3, {0.1, 0.15, 0.5}, dt);
  }
  return runner.position;
}

TEST(FrameClock, RoundingNeitherAddsNorDropsAFrame) {
  for (int fps = 1; fps <= 1000; fps += 7) {
    for (int hundredths = 0; hundredths <= 300; ++hundredths) {
      const int exact = (hundredths * fps + 99) / 100;
      ASSERT_EQ(FrameClock{double(fps)}.count(hundredths * 0.01), exact) << fps << " fps";
    }
  }
}

TEST(FrameClock, JitterKeepsFramesInOrderAndWithinBounds) {
  const FrameClock clock{.fps = 50, .jitter = 0.5};
  double shortest = 1;
  double longest = 0;
  for (int frame = 1; frame <= 10000; ++frame) {
    shortest = std::min(shortest, clock.end(frame) - clock.end(frame - 1));
    longest = std::max(longest, clock.end(frame) - clock.end(frame - 1));
  }
  EXPECT_NEAR(shortest, 0.0105, 0.0005);
  EXPECT_NEAR(longest, 0.0295, 0.0005);
}

TEST(FrameClock, AHitchIsTheFirstFrame) {
  const FrameClock clock{.fps = 10, .hitch = 0.5};
  EXPECT_EQ(clock.count(0), 0);
  EXPECT_EQ(clock.count(0.2), 1);
  EXPECT_EQ(clock.count(0.5), 1);
  EXPECT_EQ(clock.count(0.75), 4);
  EXPECT_DOUBLE_EQ(clock.end(2), 0.6);
  EXPECT_EQ(clock.whole(0.49), 0);
  EXPECT_EQ(clock.whole(0.7), 3);
  EXPECT_EQ(clock.whole(0.75), 3);
}

TEST(Chase, TheFixedFactorDependsOnTheFrameRate) {
  EXPECT_NEAR(chase(Method::fixed, {30}, 0.1), -1.374, 1e-9);
  EXPECT_NEAR(chase(Method::fixed, {144}, 0.1), 1.764653207, 1e-9);
}

TEST(Chase, AHitchThrowsScaledPastTheTarget) {
  EXPECT_NEAR(chase(Method::scaled, {30, 0, 0.5}, 0.5), -3 + 6 * 4.620981 * 0.5, 1e-5);
}

TEST(Chase, TheExactStepsDoNot) {
  for (const FrameClock clock : {FrameClock{7}, FrameClock{144, 1, 0.1}}) {
    EXPECT_NEAR(chase(Method::decay, clock, 0.3), 1.5, 1e-12);
    EXPECT_NEAR(chase(Method::fraction, clock, 0.3), 1.5, 1e-12);
    EXPECT_NEAR(chase(Method::sine, clock, 0.45), 9, 1e-12); // half a period
    EXPECT_NEAR(chase(Method::spring, clock, 0.4), -3 + 6 * 1.160334698, 1e-8);
    EXPECT_NEAR(chase(Method::friction, clock, 0.3), 1.5, 1e-12);
    EXPECT_NEAR(chase(Method::ball, clock, 0.6), 3, 1e-12);
  }
}

TEST(Chase, FrictionByFrameGoesFurtherOnASlowScreen) {
  // The frames' distances add up to speed * dt * 0.9 / 0.1.
  EXPECT_NEAR(chase(Method::friction_fixed, {30}, 9), -3 + 6 * 4.620981 * 9 / 30, 1e-5);
  EXPECT_NEAR(chase(Method::friction_fixed, {144}, 9), -3 + 6 * 4.620981 * 9 / 144, 1e-5);
}

TEST(Chase, EulersSpringNearsTheExactOneAsFramesShrink) {
  const double exact = -3 + 6 * 1.160334698;
  EXPECT_NEAR(chase(Method::spring_euler, {10000}, 0.4), exact, 0.005);
  EXPECT_GT(std::abs(chase(Method::spring_euler, {10}, 0.4) - exact), 0.1);
}

TEST(Chase, EulersBallFallsShort) {
  // By gravity * time * dt / 2.
  EXPECT_NEAR(chase(Method::ball_euler, {10}, 0.6), 2, 1e-12);
}

TEST(Game, TheAutopilotUsesTheWholeRoadAndNeverStops) {
  double leftmost = 0;
  double rightmost = 0;
  for (int beat = 0; beat < 100; ++beat) {
    leftmost = std::fmin(leftmost, autopilot_lane(beat));
    rightmost = std::fmax(rightmost, autopilot_lane(beat));
    EXPECT_GT(autopilot_pace(beat), 0);
  }
  EXPECT_NEAR(leftmost, -1, 0.01);
  EXPECT_NEAR(rightmost, 1, 0.01);
}

TEST(Targets, AimsAndMeasuresInDegrees) {
  EXPECT_NEAR(degrees_between(aim(170, 0), aim(-170, 0)), 20, 1e-9);
  EXPECT_NEAR(degrees_between(aim(40, 10), aim(40, 35)), 25, 1e-9);
  EXPECT_NEAR(bearing_of(1, 0), 90, 1e-9);
}

} // namespace
