// `rockfall format`: prints a file in a standard layout.
#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/output.hpp"
#include "editor/draft.hpp"

namespace rockfall::cli {

Exit run_format(const Arguments& arguments) {
  const Result<CaveFile> file = load_cave_file(arguments.file);
  const Result<editor::Draft> draft =
      file ? editor::Draft::open(format::write_tree(*file->root)) : file.error();
  if (!draft) {
    return refuse_file(draft.error(), arguments.file);
  }
  if (arguments.json) {
    print_json({{"caves", draft->cave_count()}, {"bdcff", draft->text()}});
  } else {
    print_file(draft->text());
  }
  return Exit::done;
}

}  // namespace rockfall::cli
