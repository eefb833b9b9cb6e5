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
    {Thing::miner, "snap", "Snapping", ""},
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
    {Thing::boulder, "", "Boulder",
     "A boulder falls, and rolls off round things. Push it sideways, and keep out from under it."},
    {Thing::diamond, "", "Diamond", "Collect enough diamonds, and the exit opens."},
    {Thing::exit, "", "Exit", "Walk into the open exit to win."},
});

std::string how_to_snap(const Preferences& preferences) {
  const std::string how =
      preferences.uses_touch()
          ? "Tap the claw, then a direction,"
          : "Hold " + std::string(preferences.legend().cap(input::Action::snap)) + " and move";
  return how + " to snap: you reach into the next cell, and stay where you are.";
}

}  // namespace

std::vector<ElementNote> elements_in(const play::Game& game, const Preferences& preferences) {
  const View view = game.view();
  std::vector<ElementNote> notes;
  for (const ElementFacts& facts : element_facts) {
    const auto tile = std::ranges::find(view.tiles.values(), facts.thing, &Tile::thing);
    if (facts.thing == Thing::miner && game.handling().snaps) {
      notes.push_back({facts.word, facts.name, {Thing::miner}, how_to_snap(preferences)});
    } else if (facts.thing != Thing::miner && tile != view.tiles.values().end()) {
      notes.push_back({facts.word,
                       facts.name,
                       {facts.thing, tile->facing},
                       std::string(facts.sentence),
                       !facts.word.empty()});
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
    const ElementFacts& facts = *std::ranges::find(element_facts, note.name, &ElementFacts::name);
    snapping = snapping || facts.snapped;
    const bool wanted = note.needs_introduction && (facts.thing != Thing::miner || snapping);
    if (wanted && words.size() < most_at_once && std::ranges::count(save.met, note.word) == 0) {
      words.push_back(note.word);
    }
  }
  return words;
}

}  // namespace rockfall::app
