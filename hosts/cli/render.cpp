// `rockfall render`: a picture of a cave or a film of its replay, in the game's own art.
#include <algorithm>
#include <utility>

#include "art/cave/picture.hpp"
#include "art/png.hpp"
#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/gif.hpp"
#include "cli/output.hpp"
#include "format/any_cave.hpp"
#include "format/set_info.hpp"
#include "format/text.hpp"
#include "play/game.hpp"

namespace rockfall::cli {
namespace {

// In pixels. A large cave gets smaller cells unless --cell says otherwise.
struct Sizes {
  int usual_cell;
  int usual_longest_side;
  int longest_side;
};
constexpr Sizes picture_sizes{48, 3072, 8192};
constexpr Sizes film_sizes{32, 1024, longest_film_side};

// Time for the last sparks to fade before the film starts again.
constexpr Duration ending = milliseconds(1500);
constexpr Duration one_second = milliseconds(1000);

bool ends_in(std::string_view path, std::string_view extension) {
  return path.size() >= extension.size() &&
         format::same_word(path.substr(path.size() - extension.size()), extension);
}

bool wants_film(const Arguments& arguments) {
  return arguments.gif || ends_in(arguments.output, ".gif");
}

std::optional<std::string> misuse_in(const Arguments& arguments) {
  const bool film = wants_film(arguments);
  if (arguments.output == standard_stream && arguments.json) {
    return "--json and the picture cannot share standard output; give -o a file";
  }
  if (arguments.output != standard_stream && !ends_in(arguments.output, film ? ".gif" : ".png")) {
    return "--output: found " + format::in_quotes(arguments.output) +
           "; give a name that ends in " + (film ? ".gif" : ".png or .gif");
  }
  if (!film && (arguments.start_seconds || arguments.length_seconds || arguments.screen)) {
    return "--start, --length and --screen are for a replay; give -o a name that ends in .gif";
  }
  if (film && (arguments.level || arguments.seed)) {
    return "--level and --seed are for a .png; a replay has its own";
  }
  return std::nullopt;
}

Exit save(const std::string& bytes, Size size, int frames, const Arguments& arguments) {
  if (const std::optional<Error> error = write_file(arguments.output, bytes)) {
    return refuse_input(format::describe(*error, arguments.output));
  }
  if (arguments.json) {
    print_json({{"cave", arguments.cave},
                {"file", arguments.output},
                {"width", size.width},
                {"height", size.height},
                {"frames", frames}});
  } else if (arguments.output != standard_stream) {
    print("Wrote " + format::printable(arguments.output) + ", " + std::to_string(size.width) +
          " x " + std::to_string(size.height) + " pixels");
    print(frames > 1 ? ", " + format::counted(frames, "frame") + "\n" : "\n");
  }
  return Exit::done;
}

constexpr Duration seconds(int count) {
  return {count * one_second.thirds};
}

// A classic cave is at its first replay's level and seed, so that a picture matches the film.
Result<AnyCave> cave_to_draw(const CaveFile& file, const format::CaveEntry& entry,
                             const Arguments& arguments) {
  const std::vector<const format::Section*> replays = format::replays_in(*entry.section);
  const format::ReplayInfo usual = replays.empty()
                                       ? format::ReplayInfo{.level = file.level, .seed = file.seed}
                                       : format::read_replay_info(*replays.front());
  return format::read_any_cave(entry, arguments.level.value_or(usual.level),
                               arguments.seed.value_or(usual.seed));
}

// Which part of the replay to film. It is played only as far as the end of that part.
Result<Script> script_for(play::Timeline& replay, Size size, const Arguments& arguments) {
  const Duration start = seconds(arguments.start_seconds.value_or(0));
  const Duration longest = seconds(arguments.length_seconds.value_or(longest_film_seconds));
  const Duration played = replay.moment_at(first_step_after(replay, start + longest)).time;
  if (start > played) {
    return Error{"--start is past the end: the replay lasts " +
                 format::counted(played.thirds / one_second.thirds, "whole second")};
  }
  if (!arguments.length_seconds && played - start > longest) {
    return Error{"the replay is too long, since the limit for a film is " +
                 std::to_string(longest_film_seconds) +
                 " seconds; choose a part with --start and --length"};
  }
  const Duration length = played + ending - start;
  return Script{.colours_of = arguments.colours_of.value_or(arguments.cave),
                .start = start,
                .length = arguments.length_seconds ? std::min(length, longest) : length,
                .size = arguments.screen.value_or(size),
                .as_screen = arguments.screen.has_value()};
}

Exit film_first_replay(const format::Section& section, const AnyCave& cave, Size size,
                       const Arguments& arguments) {
  const std::vector<const format::Section*> replays = format::replays_in(section);
  if (replays.empty()) {
    return refuse_file({"cave " + std::to_string(arguments.cave) +
                            " has no [replay] to film; add one with the moves from rockfall solve, "
                            "or draw a .png",
                        section.line},
                       arguments.file);
  }
  Result<Moves> moves = format::read_replay(*replays.front());
  if (!moves) {
    return refuse_file(moves.error(), arguments.file);
  }
  play::Timeline replay(cave, std::move(*moves));
  const Result<Script> script = script_for(replay, size, arguments);
  if (!script) {
    return refuse_file({script.error().message, replays.front()->line}, arguments.file);
  }
  return save(gif_of(replay, *script), script->size, script->frames(), arguments);
}

Exit render(const format::Section& section, const AnyCave& cave, const Arguments& arguments) {
  const Sizes sizes = wants_film(arguments) ? film_sizes : picture_sizes;
  const View view = play::Game(cave).view();
  const int cells = std::max(view.tiles.width(), view.tiles.height());
  const int cell =
      arguments.cell_pixels.value_or(std::min(sizes.usual_cell, sizes.usual_longest_side / cells));
  if (cells * cell > sizes.longest_side) {
    return refuse_usage("the picture would pass the limit of " +
                        format::counted(sizes.longest_side, "pixel") + " a side; give --cell " +
                        std::to_string(sizes.longest_side / cells) + " or less");
  }
  const Size size{view.tiles.width() * cell, view.tiles.height() * cell};
  if (!wants_film(arguments)) {
    const CaveNumber colours_of = arguments.colours_of.value_or(arguments.cave);
    return save(art::png_of(art::picture_of(view, cell, colours_of, false)), size, 1, arguments);
  }
  return film_first_replay(section, cave, size, arguments);
}

}  // namespace

Exit run_render(const Arguments& arguments) {
  if (const std::optional<std::string> misuse = misuse_in(arguments)) {
    return refuse_usage(*misuse);
  }
  const Result<CaveFile> file = load_cave_file(arguments.file);
  const Result<format::CaveEntry> entry = file ? file->at(arguments.cave) : file.error();
  if (!entry) {
    return refuse_file(entry.error(), arguments.file);
  }
  const Result<AnyCave> cave = cave_to_draw(*file, *entry, arguments);
  if (!cave) {
    return refuse_file(cave.error(), arguments.file);
  }
  return render(*entry->section, *cave, arguments);
}

}  // namespace rockfall::cli
