// Prints how long codes are: `link_sizes [CAVES [FILE...]]`, for files that have replays.
#include <algorithm>
#include <cstdio>
#include <fstream>
#include <sstream>
#include <vector>

#include "base/random.hpp"
#include "format/any_cave.hpp"
#include "format/code.hpp"
#include "format/inherited_settings.hpp"
#include "format/text.hpp"
#include "generator/generator.hpp"
#include "input/steering.hpp"
#include "play/game.hpp"

namespace rockfall {
namespace {

constexpr int tries = 30;

// Plays a proof's route as a person might. Each stretch is either held, through the game's own
// key repeat, or tapped unevenly; there are pauses, and steps back that are then retraced.
class Hand {
 public:
  explicit Hand(std::uint64_t seed) : random_(seed) {}

  Moves play(const Moves& proof) {
    Moves route = proof;
    std::erase(route, Command{});
    for (auto from = route.begin(); from != route.end();) {
      const auto to = std::find_if(from, route.end(), [&](Command next) { return next != *from; });
      walk(from->direction, static_cast<int>(to - from));
      if (random_.percent(15)) {
        walk(opposite(from->direction), 1);
        walk(from->direction, 1);
      }
      from = to;
    }
    return moves_;
  }

  // Walks about at random for as long as any run can last.
  Moves wander(Steps steps) {
    while (std::ssize(moves_) < steps) {
      const Direction way = straight_directions[random_.below(straight_directions.size())];
      walk(way, random_.between(1, 4));
    }
    moves_.resize(steps);
    return moves_;
  }

 private:
  void rest(Steps steps) { moves_.resize(moves_.size() + steps); }

  void walk(Direction way, int cells) {
    rest(random_.percent(15) ? random_.between(30, 120) : random_.between(5, 25));
    const bool held = cells > 2 && random_.percent(60);
    input::Steering steering;
    steering.press({}, way);
    while (cells > 0) {
      moves_.push_back({held ? steering.next(step_length) : way});
      cells -= moves_.back() == Command{} ? 0 : 1;
      rest(held || cells == 0 ? 0 : random_.between(7, 16));
    }
  }

  Random random_;
  Moves moves_;
};

std::size_t size_of(const format::Shared& shared) {
  const std::string code = *format::write_code(shared);
  return code.size() - static_cast<std::size_t>(std::ranges::count(code, '-'));
}

std::size_t size_of(const AnyCave& cave, const Moves& run, CaveNumber number) {
  return size_of({cave, run, number});
}

// Of each five caves in a row as a set, in what is round the first of them.
std::vector<std::size_t> sizes_of_sets(const std::vector<format::Section>& caves,
                                       const format::Section& wrapper) {
  constexpr std::size_t caves_in_set = 5;
  std::vector<std::size_t> sizes;
  for (std::size_t first = 0; first + caves_in_set <= caves.size(); first += caves_in_set) {
    format::Section file = wrapper;
    for (std::size_t at = first; at < first + caves_in_set; ++at) {
      file.sections.back().add(caves[at]);
    }
    sizes.push_back(size_of({.file = format::write_tree(file), .whole_set = true}));
  }
  return sizes;
}

void report(const char* what, std::vector<std::size_t> sizes) {
  std::ranges::sort(sizes);
  if (!sizes.empty()) {
    std::printf("  %-22s %4zu runs: median %4zu, 95%% %4zu, longest %4zu\n", what, sizes.size(),
                sizes[sizes.size() / 2], sizes[sizes.size() * 95 / 100], sizes.back());
  }
}

void measure(Mode mode, int caves) {
  std::vector<std::size_t> proofs;
  std::vector<std::size_t> wins;
  std::vector<std::size_t> routes;
  std::vector<std::size_t> rambles;
  std::vector<std::size_t> files;
  std::vector<format::Section> sections;
  for (CaveNumber number = 1; number <= caves; ++number) {
    const generator::Dealt dealt = generator::generate({mode, number});
    proofs.push_back(size_of(dealt.cave, dealt.proof, number));
    sections.push_back(format::write_cave(dealt.cave, dealt.proof));
    files.push_back(size_of({.file = format::write_cave_file({sections.back()})}));
    routes.push_back(size_of(dealt.cave, Hand(number).play(dealt.proof), number));
    const Moves ramble = Hand(number).wander(dealt.cave.seconds * steps_per_second);
    rambles.push_back(size_of(dealt.cave, ramble, number));
    for (int attempt = 0; attempt < tries; ++attempt) {
      const Moves run = Hand((number * tries) + attempt).play(dealt.proof);
      if (play::replay(dealt.cave, run).status().outcome == Outcome::won) {
        wins.push_back(size_of(dealt.cave, run, number));
        break;
      }
    }
  }
  std::printf("%s\n", std::string(name_of(mode)).c_str());
  report("proofs", proofs);
  report("by hand, first win", wins);
  report("by hand, won or not", routes);
  report("the whole clock", rambles);
  report("2: one, with its proof", files);
  report("2: sets of five",
         sizes_of_sets(sections, format::read_tree(format::write_cave_file({}))->sections.front()));
}

void measure_file(const char* path) {
  std::stringstream bytes;
  bytes << std::ifstream(path).rdbuf();
  const Result<format::Section> root = format::read_cave_file(bytes.str());
  if (!root) {
    std::printf("%s\n", format::describe(root.error(), path).c_str());
    return;
  }
  std::vector<std::size_t> sizes;
  std::vector<format::Section> sections;
  const std::vector<format::CaveEntry> entries = format::caves_in(*root);
  for (const format::CaveEntry& entry : entries) {
    sections.push_back(*entry.section);
    const Result<AnyCave> cave = format::read_any_cave(entry);
    for (const format::Section* replay : format::replays_in(*entry.section)) {
      if (const Result<Moves> moves = format::read_replay(*replay); cave && moves) {
        sizes.push_back(size_of(*cave, *moves, 1));
      }
    }
  }
  std::printf("%s\n", path);
  report("replays", sizes);
  report("2: sets of five",
         sizes_of_sets(sections, format::wrapper_for(*entries.front().inherited)));
  if (const format::Shared whole{.file = bytes.str(), .whole_set = true};
      format::write_code(whole)) {
    report("2: the whole file", {size_of(whole)});
  }
}

}  // namespace
}  // namespace rockfall

int main(int count, char** words) {
  const auto caves = rockfall::format::read_integer(count > 1 ? words[1] : "").value_or(200);
  for (const rockfall::Mode mode : {rockfall::Mode::dash, rockfall::Mode::rockfall}) {
    rockfall::measure(mode, static_cast<int>(caves));
  }
  for (int at = 2; at < count; ++at) {
    rockfall::measure_file(words[at]);
  }
}
