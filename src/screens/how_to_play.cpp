// The pages that are only read: how to play, and what this game is.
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

Picture diagram_of(const Rule& rule, const Preferences& preferences) {
  constexpr float cell_in_units = 28;
  Cave cave{.quota = 1};
  cave.cells = Cells({static_cast<int>(rule.diagram.front().size()), 3});
  for (const Point at : cave.cells.points()) {
    cave.cells[at] = cell_of(rule.diagram[at.y][at.x]).value_or(Cell::space);
  }
  const int cell = static_cast<int>(cell_in_units * preferences.unit());
  return std::make_shared<art::Image>(
      art::picture_of(play::Game(cave).view(), cell, 1, preferences.settings().high_contrast));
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
         " shows a win. In classic caves, hold " + key(snap) + " and move to snap, or hold " +
         key(fast) + " to run the cave fast. Settings can change them all.";
}

void build_how_to_play(MenuBuilder& menu, ScreenContext& context) {
  menu.title("How to play", MenuStyle::page);
  for (const Rule& rule : rules) {
    menu.say(rule.text, rule.heading, diagram_of(rule, context.preferences));
  }
  menu.say(
      "A cave has three marks: for clearing it, for leaving with its diamond goal, and for beating "
      "its time goal. Each can be earned in a different try.",
      "Marks");
  menu.say(
      "Every cave that the game makes can be won, so there is always a way. The bulb shows the "
      "next "
      "few moves, and the rewind button runs the cave backwards. For more, pause and choose Stuck?",
      "Help");
  menu.say(keys_in_words(context.preferences.legend()), "Keys");
  menu.say(
      "The d-pad or the stick moves. A starts, Start pauses, Y hints, X rewinds, B snaps and the "
      "right trigger runs a classic cave fast. In menus A chooses and B goes back.",
      "Gamepad");
  menu.say(
      "Hold the pad, or slide your thumb across it. On the cave, tap to step towards your "
      "finger, swipe to step once, or drag to keep walking. In a classic cave, hold Fast to wait "
      "less.",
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
      "Spartan Project Authors, with Inter, by the Inter Project Authors, for further letters on "
      "the desktop. Both are under the SIL Open Font License 1.1.",
      "Licence");
  back_button(menu, context.requests);
}

}  // namespace

ScreenPointer how_to_play(ScreenContext& context) {
  return screen_of({"how-to-play"},
                   [&context](MenuBuilder& menu) { build_how_to_play(menu, context); });
}

ScreenPointer about(ScreenContext& context) {
  return screen_of({"about"}, [&context](MenuBuilder& menu) { build_about(menu, context); });
}

}  // namespace rockfall::app::screens
