#include "activities/common/elements.hpp"

#include <algorithm>
#include <array>

namespace rockfall::app {
namespace {

struct ElementFacts {
  Thing thing;
  std::string_view word;
  std::string_view name;
  std::string_view sentence;
  bool snapped = false;  // It is worked by snapping.
};

// The miner stands for snapping. The last few explain themselves, and are only in the key.
constexpr auto element_facts = std::to_array<ElementFacts>({
    {Thing::box, "box", "Box", "A box never falls. Snap at it to push it any way.", true},
    {Thing::bomb, "bomb", "Bomb", "Pick up a bomb, snap to light it beside you, and get clear.",
     true},
    {Thing::pot, "pot", "Pot",
     "With enough skeletons, walk into the pot. Nothing falls until you snap, and that lights the "
     "gravity switch.",
     true},
    {Thing::launcher, "launcher", "Rocket launcher",
     "Pick up the launcher, and snap to fire a rocket. Keep clear of its blast.", true},
    {Thing::hammer, "hammer", "Hammer",
     "With the hammer, snap sideways into a gap to break the bricks under it.", true},
    {Thing::miner, "snap", "Snapping", ""},
    {Thing::gravity_switch, "gravity-switch", "Gravity switch",
     "Walk into a lit gravity switch, and soon everything falls the way that you walked."},
    {Thing::teleporter, "teleporter", "Teleporter",
     "Walk into a teleporter to come out of the next one, in reading order, with room behind it."},
    {Thing::door, "door", "Door", "A door opens to a key of its shape, and uses the key up."},
    {Thing::door_key, "door-key", "Door key", "A key opens one door of its shape."},
    {Thing::nitro, "nitro", "Nitro",
     "Nitro blows up if it is hit, or if it lands on anything but dirt."},
    {Thing::biter, "biter", "Biter",
     "A biter seeks dirt, then diamonds: ahead, else left, else right. It does not hunt you."},
    {Thing::lava, "lava", "Lava", "Lava swallows whatever enters it, and that includes you."},
    {Thing::ghost, "ghost", "Ghost",
     "A ghost bursts at your touch, into its four corners. Anything may be left there."},
    {Thing::dragonfly, "dragonfly", "Dragonfly",
     "A dragonfly flies straight, turns left at a wall, and is deadly."},
    {Thing::stonefly, "stonefly", "Stonefly",
     "A stonefly is deadly. Drop a rock on it, and it bursts into boulders."},
    {Thing::moth, "moth", "Moth",
     "A moth is a butterfly that circles the other way. Drop a rock on it for diamonds."},
    {Thing::ember_fly, "ember-fly", "Ember fly",
     "An ember fly is a firefly that circles the other way, and is as deadly."},
    {Thing::second_amoeba, "second-amoeba", "Second amoeba",
     "This amoeba grows by itself, and may blow up where it meets the other kind."},
    {Thing::chasing_boulder, "chasing-boulder", "Chasing boulder",
     "Some boulders here wake when they drop, and follow you. They only get in the way."},
    {Thing::loose_wall, "loose-wall", "Loose wall",
     "Some bricks here are loose, and drop when you pass under them."},
    {Thing::walled_treasure, "walled-treasure", "Walled treasure",
     "Some bricks here hide a diamond or a key, which only the hammer frees."},
    {Thing::bubble, "bubble", "Bubble",
     "A bubble rises slowly, and can be pushed. Beside the right thing, it becomes a clock."},
    {Thing::spout, "spout", "Bubble spout",
     "Clear the cell over a spout, and it lets out one bubble."},
    {Thing::nut, "nut", "Nut",
     "A nut falls as a boulder does. Drop a boulder on it to crack out a diamond."},
    {Thing::mega_boulder, "mega-boulder", "Mega boulder",
     "A mega boulder falls and rolls, but is too heavy to push."},
    {Thing::flying_boulder, "flying-boulder", "Flying boulder",
     "A flying boulder falls upwards. Keep out from over it."},
    {Thing::flying_diamond, "flying-diamond", "Flying diamond",
     "A flying diamond falls upwards, and counts as any other."},
    {Thing::replicator, "replicator", "Replicator",
     "A replicator drops copies of whatever lies on it."},
    {Thing::belt, "belt", "Conveyor belt", "A belt carries the rocks that lie on it."},
    {Thing::water, "water", "Water",
     "Water fills every gap that it can reach, and bars your way. A blast clears it."},
    {Thing::cow, "cow", "Cow", "A cow is harmless. Pen it in, and it leaves a skeleton."},
    {Thing::skeleton, "skeleton", "Skeleton",
     "Skeletons pay for stirring the pot, and in some caves count as diamonds."},
    {Thing::rocket, "rocket", "Rocket",
     "A rocket flies straight, and blows up against whatever it meets."},
    {Thing::biter_switch, "biter-switch", "Biter switch",
     "Walk into this switch to change the pace of the biters."},
    {Thing::replicator_switch, "replicator-switch", "Replicator switch",
     "Walk into this switch to stop or start the replicators."},
    {Thing::belt_switch, "belt-switch", "Belt switch",
     "Walk into this switch to stop or start the belts."},
    {Thing::belt_reverser, "belt-reverser", "Belt reverser",
     "Walk into this switch to reverse the belts."},
    {Thing::butterfly, "butterfly", "Butterfly",
     "A butterfly kills if it comes next to you. Drop a rock on it for diamonds."},
    {Thing::firefly, "firefly", "Firefly",
     "A firefly follows the wall, and is deadly. Drop a rock on it to blow it up."},
    {Thing::magic_wall, "magic-wall", "Magic wall",
     "For a while, boulders that fall through a magic wall come out as diamonds, and the reverse."},
    {Thing::growing_wall, "growing-wall", "Growing wall",
     "A growing wall spreads into any gap beside it."},
    {Thing::growing_steel, "growing-steel", "Growing steel",
     "Growing steel spreads into any gap beside it, and no blast breaks it."},
    {Thing::amoeba, "amoeba", "Amoeba",
     "Amoeba grows. Seal it in and it turns to diamonds; too large, it turns to boulders."},
    {Thing::slime, "slime", "Slime", "Boulders and diamonds sink through slime, but you cannot."},
    {Thing::acid, "acid", "Acid", "Acid eats its way through whatever feeds it. Keep ahead of it."},
    {Thing::key, "key", "Key", "The key frees every caged diamond."},
    {Thing::trapped_diamond, "cage", "Caged diamond", "A caged diamond waits for the key."},
    {Thing::doll, "doll", "Voodoo doll", "If a fly reaches the doll, it is you who dies."},
    {Thing::clock, "clock", "Clock", "A clock gives you more time."},
    {Thing::sweet, "sweet", "Sweet", "A sweet changes how easily you push boulders."},
    {Thing::fly_switch, "fly-switch", "Fly switch",
     "Walk into this switch to turn the flies round."},
    {Thing::wall_switch, "wall-switch", "Wall switch",
     "Walk into this switch to change the way that walls grow."},
    {Thing::dirt_ball, "", "Dirt ball",
     "A ball of dirt falls and rolls, but harms nothing. Dig it once it is still."},
    {Thing::loose_dirt, "", "Loose dirt",
     "Loose dirt falls, but harms nothing. Dig it once it is still."},
    {Thing::wall_slope, "", "Brick slope", "Rocks roll down a slope."},
    {Thing::steel_slope, "", "Steel slope", "Rocks roll down it, and no blast breaks it."},
    {Thing::dirt_slope, "", "Dirt slope", "Rocks roll down it, and you can dig it."},
    {Thing::square_wall, "", "Square wall", "Nothing rolls off a square wall."},
    {Thing::boulder, "", "Boulder",
     "A boulder falls, and rolls off round things. Push it sideways, and keep out from under it."},
    {Thing::diamond, "", "Diamond", "Collect enough diamonds, and the exit opens."},
    {Thing::exit, "", "Exit", "Walk into the open exit to win."},
});

std::string how_to_snap(const Preferences& preferences) {
  const std::string how =
      preferences.uses_touch()
          ? "Tap Snap, then a direction,"
          : "Hold " + std::string(preferences.legend().cap(input::Action::snap)) + " and move";
  return how + " to snap: you reach into the next cell, and stay where you are.";
}

// One tile of each kind that is in view. What hides among bricks and boulders counts too, since the
// player is warned of it without being told where it is.
std::vector<Tile> kinds_in(const play::Game& game, const View& view) {
  std::vector<Tile> kinds;
  const auto add = [&](Tile tile) {
    if (std::ranges::count(kinds, tile.thing, &Tile::thing) == 0) {
      kinds.push_back({tile.thing, tile.facing, false, tile.stage});
    }
  };
  std::ranges::for_each(view.tiles.values(), add);
  const classic::Elements elements = game.elements();
  for (const classic::Element element : elements.values()) {
    if (has_trait(element, classic::trait::masked)) {
      add(facts_of(element).look);
    }
  }
  return kinds;
}

ElementNote note_on_gravity(Direction gravity) {
  constexpr std::array ways{"", "to the left", "upwards", "to the right"};
  return {
      "gravity",
      "Gravity",
      {Thing::gravity_switch, gravity},
      std::string("In this cave, things fall ") + ways[static_cast<std::size_t>(gravity)] + "."};
}

}  // namespace

std::vector<ElementNote> elements_in(const play::Game& game, const Preferences& preferences) {
  const View view = game.view();
  const std::vector<Tile> kinds = kinds_in(game, view);
  std::vector<ElementNote> notes;
  if (view.status.gravity != Direction::down) {
    notes.push_back(note_on_gravity(view.status.gravity));
  }
  for (const ElementFacts& facts : element_facts) {
    const auto tile = std::ranges::find(kinds, facts.thing, &Tile::thing);
    if (facts.thing == Thing::miner && game.handling().snaps) {
      notes.push_back({facts.word, facts.name, {Thing::miner}, how_to_snap(preferences)});
    } else if (facts.thing != Thing::miner && tile != kinds.end()) {
      notes.push_back(
          {facts.word, facts.name, *tile, std::string(facts.sentence), !facts.word.empty()});
    }
  }
  return notes;
}

std::vector<std::string_view> elements_to_introduce(const play::Game& game,
                                                    const Preferences& preferences,
                                                    const format::Save& save, bool snapping) {
  constexpr std::size_t most_at_once = 2;
  std::vector<std::string_view> words;
  for (const ElementNote& note : elements_in(game, preferences)) {
    const auto facts = std::ranges::find(element_facts, note.name, &ElementFacts::name);
    snapping = snapping || (facts != element_facts.end() && facts->snapped);
    const bool wanted = note.needs_introduction && (note.tile.thing != Thing::miner || snapping);
    if (wanted && words.size() < most_at_once && std::ranges::count(save.met, note.word) == 0) {
      words.push_back(note.word);
    }
  }
  return words;
}

}  // namespace rockfall::app
