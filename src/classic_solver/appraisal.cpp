#include "classic_solver/appraisal.hpp"

#include <algorithm>
#include <bit>
#include <deque>

namespace rockfall::classic_solver {
namespace {

constexpr int in_reach = 32;
constexpr std::array<int, depths> ease_at_depth{in_reach, 24, 21, 19, 17, 15, 14,
                                                12,       11, 10, 9,  8,  5};

// Counts that are small are told apart exactly, and large ones roughly.
int roughly(int count) {
  constexpr int exact = 4;
  const auto number = static_cast<unsigned>(count);
  const int width = static_cast<int>(std::bit_width(number));
  return count < exact ? count : (2 * width) + static_cast<int>((number >> (width - 2)) & 1U);
}

std::uint64_t key_of(std::uint64_t key, std::initializer_list<int> features) {
  constexpr std::uint64_t multiplier = 1'000'003;
  for (const int feature : features) {
    key = (key * multiplier) + static_cast<std::uint64_t>(feature);
  }
  return scramble(key);
}

// Positions that differ in any of these are never alike.
std::uint64_t key_of_powers(const State& state) {
  const classic::Gravity& gravity = state.gravity;
  const Direction next = gravity.timer > 0 ? gravity.next : Direction::none;
  return key_of(0, {state.keys[0], state.keys[1], state.keys[2],
                    static_cast<int>(state.board.gravity().under), static_cast<int>(next),
                    gravity.armed ? 1 : 0, gravity.suspended ? 1 : 0, state.belts_on ? 1 : 0,
                    state.belts_reversed ? 1 : 0, state.replicators_on ? 1 : 0});
}

}  // namespace

int logarithm(int number) {
  ROCKFALL_SLOW_ASSERT(number > 0);
  const auto bits = static_cast<std::uint64_t>(number);
  const int width = static_cast<int>(std::bit_width(bits));
  return (16 * (width - 1)) + static_cast<int>(((bits << 5U) >> width) & 15U);
}

Appraiser::Appraiser(const Walker& walker, const Survey& survey)
    : walker_(walker), survey_(survey), soft_(survey.sets().none()), amoeba_room_(soft_) {
  if (survey.can_mill_boulders()) {
    map_mills();
  }
}

// The worth is highest two cells above a magic wall, where a boulder has room to start falling. It
// fades slowly upwards, and faster to the sides, since a boulder there must be pushed or rolled.
void Appraiser::map_mills() {
  constexpr RoleSet solid = set_of(Role::steel, Role::sieve, Role::exit, Role::wall);
  const Board& board = walker_.board();
  const classic::Fall& fall = board.gravity();
  mill_worth_.resize(board.size().area());
  std::deque<Spot> raised;
  const auto raise = [&](Spot at, int worth) {
    if (worth > mill_worth_[at] && !walker_.is(at, solid)) {
      mill_worth_[at] = static_cast<std::uint8_t>(worth);
      raised.push_back(at);
    }
  };
  for (Spot at = 0; at < board.size().area(); ++at) {
    const Spot above = board.beside(at, fall.over);
    if (board.holds(at, Element::magic_wall) && !walker_.is(above, solid) &&
        !walker_.is(board.beside(at, fall.under), solid)) {
      raise(board.beside(above, fall.over), 255);
    }
  }
  while (!raised.empty()) {
    const Spot at = raised.front();
    raised.pop_front();
    raise(board.beside(at, fall.over), mill_worth_[at] * 15 / 16);
    raise(board.beside(at, fall.sides[0]), mill_worth_[at] * 13 / 16);
    raise(board.beside(at, fall.sides[1]), mill_worth_[at] * 13 / 16);
  }
}

bool Appraiser::is_hopeless() const {
  const Prospects& prospects = walker_.tools.prospects;
  const State& state = walker_.state();
  if (!prospects.understood || !prospects.exit_needs_quota()) {
    return false;
  }
  const bool makes_exits = prospects.made[Element::exit] || prospects.made[Element::hidden_exit];
  if (survey_.most_diamonds() < walker_.diamonds_lacking() ||
      (survey_.count(Role::exit) == 0 && !makes_exits)) {
    return true;
  }
  std::int64_t frames = walker_.demands.most_frames - walker_.trail.frames();
  if (survey_.count(Role::device) == 0 && !prospects.made[Element::clock] &&
      state.frame_length > 0) {
    // Frames may get shorter as the cave empties.
    const Milliseconds spare = state.clock - walker_.least_clock();
    frames = std::min(frames, spare * 9 / 8 / state.frame_length);
  }
  const bool alone = prospects.lone_miner && !state.settings.dolls.catch_diamonds;
  return frames < (alone ? walker_.diamonds_lacking() : 0);
}

// A boulder is worth less as the magic wall's time runs out.
void Appraiser::add_boulders(Supply& supply) const {
  constexpr Milliseconds ample = 20'000;
  const State& state = walker_.state();
  const bool is_milling = state.magic_wall == classic::MagicWallState::milling;
  const Milliseconds whole = std::min(ample, state.cave_seconds(state.settings.magic_wall.seconds));
  constexpr int with_all_the_time = 28;
  constexpr int with_no_time = 6;
  const Milliseconds left = std::min(whole, state.magic_wall_timer);
  const int best =
      whole <= 0
          ? with_all_the_time
          : with_no_time + static_cast<int>((with_all_the_time - with_no_time) * left / whole);
  survey_.sets().for_each(survey_.cells(Role::boulder), [&](Spot at) {
    // Once the wall runs, there is little time to fetch one from afar.
    const int worth = mill_worth_[at];
    ++supply[(is_milling ? worth * worth / 256 : worth) * best / 256];
  });
  survey_.sets().for_each(survey_.cells(Role::falling_boulder), [&](Spot at) {
    ++supply[mill_worth_[state.board.beside(at, state.board.gravity().over)] * best / 256];
  });
}

// Amoeba turns into diamonds if it runs out of room before it gets too large.
void Appraiser::add_amoeba(Supply& supply) {
  const int size = survey_.count(Role::amoeba);
  const int threshold = walker_.state().settings.amoeba.threshold;
  survey_.gather(set_of(Role::space, Role::dirt), soft_);
  survey_.sets().surround(survey_.cells(Role::amoeba), amoeba_room_);
  amoeba_openings_ = count_common(amoeba_room_, soft_);
  if (!survey_.can_ripen_amoeba()) {
    return;
  }
  amoeba_room_ = survey_.cells(Role::amoeba);
  survey_.sets().flood(amoeba_room_, soft_);
  const int room = count_common(amoeba_room_, amoeba_room_);
  const bool is_penned = room < threshold;
  supply[is_penned ? 22 : 8 + (12 * size / (size + (4 * amoeba_openings_)))] += size;
  supply[is_penned ? 18 : 8] += std::max(0, std::min(room, threshold) - size);
}

int Appraiser::room_under_sieves() const {
  constexpr int deepest = 4;
  constexpr RoleSet open =
      set_of(Role::space, Role::miner, Role::diamond) | roles::passing | roles::flies;
  int room = 0;
  survey_.sets().for_each(survey_.cells(Role::sieve), [&](Spot at) {
    for (int depth = 0; depth < deepest; ++depth) {
      at = walker_.board().beside(at, walker_.board().gravity().under);
      if (!walker_.is(at, open)) {
        // A second magic wall would turn the diamonds back into boulders.
        room -= depth > 0 && walker_.board().holds(at, Element::magic_wall) ? 4 * depth : 0;
        break;
      }
      room += deepest - depth;
    }
  });
  return room;
}

// The summed ease of the diamonds that are lacking, if the easiest are taken. Some more count a
// little, since a few are always lost.
int Appraiser::worth_of_supply() {
  constexpr int of_a_butterfly = 8;
  constexpr int spares_to_a_diamond = 4;
  Supply supply{};
  for (std::size_t depth = 0; depth < ease_at_depth.size(); ++depth) {
    supply[ease_at_depth[depth]] += survey_.diamonds()[depth];
    supply[4 + (ease_at_depth[depth] * 13 / 16)] += of_a_butterfly * survey_.butterflies()[depth];
  }
  supply[in_reach / 2] += survey_.count(Role::locked_diamond);
  if (!mill_worth_.empty() && survey_.can_mill_boulders()) {
    add_boulders(supply);
  }
  amoeba_openings_ = 0;
  if (survey_.count(Role::amoeba) > 0) {
    add_amoeba(supply);
  }
  int lacking = walker_.diamonds_lacking();
  int spare = lacking == 0 ? 0 : 2 + (lacking / 2);
  int worth = 0;
  shortfall_ = 0;
  for (int ease = in_reach; ease > 0; --ease) {
    const int needed = std::min(lacking, supply[ease]);
    const int extra = std::min(spare, supply[ease] - needed);
    worth += (needed * ease) + (extra * ease / spares_to_a_diamond);
    lacking -= needed;
    shortfall_ += needed * (in_reach - ease);
    spare -= extra;
  }
  shortfall_ += lacking * in_reach;
  // Taking a diamond must not look like losing a spare one.
  const int held = walker_.state().diamonds - walker_.tools.from.diamonds;
  return worth +
         (std::min(held, walker_.diamonds_needed()) *
          (in_reach + (in_reach / 2 / spares_to_a_diamond))) +
         (walker_.diamonds_lacking() == 0 ? 2 * in_reach / spares_to_a_diamond : 0);
}

std::uint64_t Appraiser::niche_in(std::uint64_t group, int detail) const {
  constexpr std::array<int, finest_detail + 1> block_at{4, 2, 2, 1, 1, 1};
  const State& state = walker_.state();
  const Point place = state.board.point_of(walker_.miner());
  const std::uint64_t cells = detail == finest_detail ? survey_.grid() : survey_.layout();
  return key_of(
      group + (detail >= 2 ? cells : 0),
      {detail, place.x / block_at[detail], place.y / block_at[detail], state.flies_reversed ? 1 : 0,
       state.walls_turned ? 1 : 0, roughly(amoeba_openings_) / 2,
       detail >= 1 ? survey_.count(Role::wall) : 0, detail >= 4 ? state.frames / 4 : 0});
}

Appraisal Appraiser::appraise(int detail) {
  constexpr int exit_weight = 12;
  constexpr int key_weight = 8;
  constexpr int region_weight = 4;
  constexpr int shortfall_weight = 3;
  constexpr int room_for_a_diamond = 10;
  constexpr int grades = 32;
  if (is_hopeless()) {
    return {.hopeless = true};
  }
  const State& state = walker_.state();
  const int lacking = walker_.diamonds_lacking();
  const std::int64_t needed = std::max(1, walker_.diamonds_needed());
  const bool sieves_matter =
      survey_.count(Role::sieve) > 0 && lacking > survey_.diamonds()[0] &&
      (survey_.can_mill_boulders() || walker_.tools.prospects.possible[Element::slime]);
  const int room = sieves_matter ? std::min(room_under_sieves(),
                                            room_for_a_diamond * (lacking - survey_.diamonds()[0]))
                                 : 0;
  const int region = roughly(survey_.cells_in_reach());
  Appraisal appraisal;
  appraisal.progress = static_cast<int>(score_unit * (needed - lacking) / needed);
  appraisal.promise =
      static_cast<int>(std::int64_t{worth_of_supply() + room} * score_unit / in_reach / needed) +
      (ease_at_depth[survey_.exit_depth()] * exit_weight) + (region * region_weight);
  // A win needs every one of the diamonds, so the first that is put out of reach costs the most.
  appraisal.promise -= shortfall_weight * logarithm(1 + (shortfall_ / 4));
  if (survey_.count(Role::door) > 0) {
    appraisal.promise += key_weight * std::min(survey_.count(Role::door),
                                               state.keys[0] + state.keys[1] + state.keys[2]);
  }

  const int grade = score_unit / grades;
  constexpr std::size_t strides_to_a_group = 16;
  appraisal.is_committed = state.magic_wall == classic::MagicWallState::milling;
  appraisal.group = key_of(
      key_of_powers(state),
      {appraisal.progress / grade, (appraisal.promise + score_unit) / grade, lacking == 0 ? 1 : 0,
       survey_.exit_depth(), region / 3, survey_.count(Role::butterfly),
       roughly(survey_.count(Role::firefly)), roughly(survey_.count(Role::amoeba)) / 2,
       survey_.count(Role::pickup), survey_.count(Role::door), roughly(survey_.count(Role::device)),
       static_cast<int>(state.magic_wall),
       facts_of(state.board.element(walker_.miner())).look.stage,
       static_cast<int>(walker_.trail.guided / strides_to_a_group)});
  appraisal.niche = niche_in(appraisal.group, detail);
  return appraisal;
}

}  // namespace rockfall::classic_solver
