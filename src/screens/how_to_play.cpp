// The pages that are only read: how to play, the key to a cave, and what this game is.
#include "activities/common/elements.hpp"
#include "activities/play.hpp"
#include "art/cave/picture.hpp"
#include "screens/screens.hpp"

namespace rockfall::app::screens {
namespace {

struct Rule {
  std::string_view heading;
  std::string_view text;
  std::array<std::string_view, 3> diagram;
};

constexpr auto rules = std::to_array<Rule>({
    {"Dig, collect, get out",
     "Collect the diamonds that the cave asks for, and the exit opens. Reach it before the clock "
     "runs out. A diamond is worth 10 points, or 20 once you have enough, and each second left "
     "is worth one.",
     {".....", " PddX", "....."}},
    {"Boulders fall and roll",
     "A falling boulder kills you; one that rests on your head is harmless. Boulders and diamonds "
     "roll off each other. You can push one boulder sideways, into an empty cell.",
     {".r r.", ".r  .", "..Pr "}},
    {"Fireflies follow the wall",
     "Touching one is fatal. Drop a boulder on one, and it bursts into diamonds.",
     {"Pr ..", ".. ..", ". Q ."}},
    {"Two modes",
     "In Dash you can catch a falling diamond. In Rockfall it crushes you, like a boulder. A run "
     "has three lives, and losing one restarts the cave.",
     {"..d..", ".. ..", ". P.."}},
    {"Tip: come in from the side",
     "When a diamond carries a boulder, take it sideways and walk on. From below you would have "
     "nowhere to go but down.",
     {"..r..", " Pd..", "....."}},
    {"Tip: sidestep, never go down",
     "With a boulder overhead, step left or right. Go down, and it follows you.",
     {"..r..", "..P..", "....."}},
    {"Tip: mind your way out",
     "Every cell that you dig may let something fall. Look at what lies above the path to the "
     "exit before you tunnel under it.",
     {"w.rrw", "P..rX", "wwwww"}},
});

Picture diagram_of(const Rule& rule, const art::Appearance& appearance) {
  constexpr float css_cell = 28;
  Cave cave{.quota = 1};
  cave.cells = Cells({static_cast<int>(rule.diagram.front().size()), 3});
  for (const Point at : cave.cells.points()) {
    cave.cells[at] = cell_of(rule.diagram[at.y][at.x]).value_or(Cell::space);
  }
  const int cell = static_cast<int>(css_cell * appearance.pixel_ratio);
  return std::make_shared<art::Image>(
      art::picture_of(play::Game(cave).view(), cell, 1, appearance.high_contrast));
}

std::string keys_in_words(const input::Legend& legend) {
  using enum input::Action;
  const auto key = [&](input::Action action) { return legend.key(action); };
  return (legend.bindings().arrows_move() ? "Move with the arrows, or " : "Move with ") + key(up) +
         ", " + key(left) + ", " + key(down) + " and " + key(right) + ". " + key(start) +
         " starts a cave without moving. " + key(pause) + " or Escape pauses, " + key(give_up) +
         " gives up the cave, " + key(overview) + " shows the whole of it, " + key(share) +
         " shares it, " + key(mute) + " mutes and " + key(full_screen) +
         " fills the screen. For help: " + key(hint) + " hints, " + key(rewind) + " rewinds, " +
         key(jump_back) + " jumps back and " + key(show_me) +
         " shows a win. In classic caves, hold " + key(snap) +
         " and move to snap. Settings can change them all.";
}

void build_how_to_play(MenuBuilder& menu, ScreenContext& context) {
  menu.title("How to play", MenuStyle::page);
  for (const Rule& rule : rules) {
    menu.say(rule.text, rule.heading, diagram_of(rule, context.preferences.appearance()));
  }
  menu.say(
      "Every cave is proven winnable, so there is always a way. The bulb shows the next few "
      "moves, and time waits for you at each. Hold the rewind button to run the cave "
      "backwards, even after a death. The pause menu can jump back to the last safe moment, or "
      "show the cave being won. A run that uses help is marked Assisted, and its points from "
      "then on do not count towards your best score.",
      "Stuck?");
  menu.say(keys_in_words(context.preferences.legend()), "Keys");
  menu.say(
      "The d-pad or the stick moves. A starts, Start pauses, Y hints, X rewinds and B snaps. In "
      "menus A chooses and B goes back.",
      "Gamepad");
  menu.say(
      "Hold the pad, or slide your thumb across it. On the cave, tap to step towards your "
      "finger, swipe to step once, or drag to keep walking.",
      "Touch");
  back_button(menu, context.requests);
}

void build_about(MenuBuilder& menu, ScreenContext& context) {
  menu.title("About Rockfall", MenuStyle::page);
  menu.say(
      "Rockfall is a fan project: an unofficial tribute to Boulder Dash. It has no connection to "
      "the owners of Boulder Dash, and no approval from them. \"Boulder Dash\" is their "
      "trademark.");
  menu.say(
      "Every cave, picture and sound is made by the game's own code. It never uses the network, "
      "and what it saves stays on your device.");
  menu.say(
      "Free software under the MIT licence. The lettering is League Spartan, by the League "
      "Spartan Project Authors, under the SIL Open Font License 1.1.",
      "Licence");
  back_button(menu, context.requests);
}

}  // namespace

ScreenPointer how_to_play(ScreenContext& context) {
  return screen_of({"how-to-play"},
                   [&context](MenuBuilder& menu) { build_how_to_play(menu, context); });
}

ScreenPointer key_to_cave(ScreenContext& context, const Play& play) {
  constexpr float css_cell = 44;
  const art::Appearance appearance = context.preferences.appearance();
  const play::Game start = play.run().attempt().game_at(0);
  std::vector<Passage> passages;
  if (!play.story().empty()) {
    passages.push_back({.text = play.story()});
  }
  View view = start.view();
  view.tiles = Grid<Tile>({1, 1});
  for (ElementNote& note : elements_in(start, context.preferences)) {
    view.tiles[Point{}] = note.tile;
    passages.push_back({std::string(note.name), std::move(note.sentence),
                        std::make_shared<art::Image>(art::picture_of(
                            view, static_cast<int>(css_cell * appearance.pixel_ratio),
                            play.run().number(), appearance.high_contrast))});
  }
  return screen_of({"key"}, [&context, passages = std::move(passages)](MenuBuilder& menu) {
    menu.title("In this cave", MenuStyle::page);
    for (const Passage& passage : passages) {
      menu.say(passage.text, passage.heading, passage.picture);
    }
    back_button(menu, context.requests);
  });
}

ScreenPointer about(ScreenContext& context) {
  return screen_of({"about"}, [&context](MenuBuilder& menu) { build_about(menu, context); });
}

}  // namespace rockfall::app::screens
