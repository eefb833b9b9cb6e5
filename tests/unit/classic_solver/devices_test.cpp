// Caves that can be won only by working the later elements.
#include <gtest/gtest.h>

#include "classic_solver/games.hpp"

namespace rockfall::classic_solver {
namespace {

void expect_proven(const classic::Cave& cave) {
  const State start = classic::start(cave);
  const Answer answer = solve(start, {.budget = 100'000});
  EXPECT_EQ(answer.verdict, Verdict::proven);
  EXPECT_EQ(after(start, answer.moves).miner_status, MinerStatus::exited);
}

TEST(ClassicDevices, TheOnlyKeyIsSpentOnTheDoorThatLeadsToTheNext) {
  expect_proven(with(cave_drawn({"WWWWWWWWWWWWWWWWWWW",  //
                                 "Wd..2....P...2...3W",  //
                                 "W...W........W....W",  //
                                 "WWWWW1.......WWWWWW",  //
                                 "WWWWWWWW4WWWWWWWWWW",  //
                                 "W1d.............2XW",  //
                                 "WWWWWWWWWWWWWWWWWWW"}),
                     {{'1', Element::key_1},
                      {'2', Element::door_1},
                      {'3', Element::key_3},
                      {'4', Element::door_3}}));
}

TEST(ClassicDevices, TeleportersLeadFromRoomToRoom) {
  expect_proven(with(cave_drawn({"WWWWWWWWWWWWWWWWWWWWWW",  //
                                 "WP.....W.....dW......W",  //
                                 "W...1..W..1 ..W..1...W",  //
                                 "W......W......W.. ...W",  //
                                 "Wd.....W......Wd....XW",  //
                                 "WWWWWWWWWWWWWWWWWWWWWW"},
                                3),
                     {{'1', Element::teleporter}}));
}

TEST(ClassicDevices, StirringAndThrowingTheSwitchBringsDiamondsOutOfAPit) {
  // The diamonds lie under slime, through which they can only fall upwards.
  classic::Cave cave =
      with(cave_drawn({"WWWWWWWWWWWW",  //
                       "WP..3....2.W",  //
                       "W..1.......W",  //
                       "W......  ..W",  //
                       "WWWWWWWssWXW",  //
                       "WWWWWWWddWWW",  //
                       "WWWWWWWWWWWW"},
                      2),
           {{'1', Element::gravity_switch}, {'2', Element::pot}, {'3', Element::skeleton}});
  cave.settings.gravity.skeletons_for_pot = 1;
  cave.settings.gravity.change_seconds = 5;
  expect_proven(cave);
}

TEST(ClassicDevices, TheHammerAndTheLauncherOpenWalls) {
  const Map rows{"WWWWWWWWW", "WP.1...dW", "W.......W", "W.......W",
                 "WwwwwwwwW", "W.......W", "W......XW", "WWWWWWWWW"};
  expect_proven(with(cave_drawn(rows), {{'1', Element::hammer}}));
  expect_proven(with(cave_drawn(rows), {{'1', Element::launcher}}));
}

}  // namespace
}  // namespace rockfall::classic_solver
