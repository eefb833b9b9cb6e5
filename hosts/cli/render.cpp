// `rockfall render`: a picture of a cave, in the game's own art.
#include <algorithm>
#include <utility>

#include "art/cave/picture.hpp"
#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/output.hpp"
#include "cli/png.hpp"
#include "format/cave_file.hpp"
#include "format/text.hpp"
#include "play/game.hpp"

namespace rockfall::cli {
namespace {

constexpr int usual_cell_pixels = 48;
// In pixels. A large cave gets smaller cells unless --cell says otherwise.
constexpr int usual_longest_side = 3072;
constexpr int longest_side = 8192;

bool names_png(std::string_view path) {
  constexpr std::string_view extension = ".png";
  return path.size() >= extension.size() &&
         format::same_word(path.substr(path.size() - extension.size()), extension);
}

Result<Cave> load_cave(const std::string& path, int position) {
  const Result<format::Section> root = load_cave_file(path);
  if (!root) {
    return root.error();
  }
  const std::vector<format::CaveEntry> entries = format::caves_in(*root);
  if (std::cmp_greater(position, entries.size())) {
    return Error{"there is no cave " + std::to_string(position) + "; the file has " +
                 counted(static_cast<int>(entries.size()), "cave")};
  }
  const format::CaveEntry& entry = entries[static_cast<std::size_t>(position - 1)];
  return format::read_cave(*entry.section, entry.defaults);
}

Exit save_picture(const art::Image& image, const Arguments& arguments) {
  const Result<std::string> png = png_of(image);
  const std::optional<Error> error = png ? write_file(arguments.output, *png) : png.error();
  if (error) {
    return refuse_input(format::describe(*error, arguments.output));
  }
  if (arguments.json) {
    print_json({{"cave", arguments.cave},
                {"file", arguments.output},
                {"width", image.width()},
                {"height", image.height()}});
  } else if (arguments.output != standard_stream) {
    print("Wrote " + arguments.output + ", " + std::to_string(image.width()) + " x " +
          std::to_string(image.height()) + " pixels\n");
  }
  return Exit::done;
}

}  // namespace

Exit run_render(const Arguments& arguments) {
  if (arguments.output == standard_stream && arguments.json) {
    return refuse_usage("--json and the picture cannot share standard output; give -o a file");
  }
  if (arguments.output != standard_stream && !names_png(arguments.output)) {
    return refuse_usage("--output: found " + format::in_quotes(arguments.output) +
                        "; give a name that ends in .png");
  }
  const Result<Cave> cave = load_cave(arguments.file, arguments.cave);
  if (!cave) {
    return refuse_input(located(cave.error(), arguments.file));
  }
  const int cells = std::max(cave->cells.width(), cave->cells.height());
  const int cell_pixels =
      arguments.cell_pixels.value_or(std::min(usual_cell_pixels, usual_longest_side / cells));
  if (cells * cell_pixels > longest_side) {
    return refuse_usage("the picture would pass the limit of " + counted(longest_side, "pixel") +
                        " a side; give --cell " + std::to_string(longest_side / cells) +
                        " or less");
  }
  const View view = play::Game(*cave).view();
  return save_picture(art::picture_of(view, cell_pixels, arguments.cave), arguments);
}

}  // namespace rockfall::cli
