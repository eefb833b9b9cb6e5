#include "app/files.hpp"

#include <array>
#include <utility>

#include "cave/limits.hpp"
#include "format/binary/binary_set.hpp"
#include "format/code.hpp"
#include "format/document.hpp"
#include "format/link.hpp"
#include "format/text.hpp"
#include "screens/files.hpp"
#include "storage/set_transfer.hpp"

namespace rockfall::app {
namespace {

// Such as "the keys and the game speed", or empty.
std::string changes_between(const format::Settings& before, const format::Settings& after) {
  const std::array<std::pair<bool, const char*>, 11> settings{{
      {before.keys != after.keys, "keys"},
      {before.speed != after.speed, "game speed"},
      {before.repeat_delay_ms != after.repeat_delay_ms, "repeat delay"},
      {before.left_handed != after.left_handed, "left-handed pad"},
      {before.muted != after.muted, "mute"},
      {before.effects_volume != after.effects_volume, "effects volume"},
      {before.music_volume != after.music_volume, "music volume"},
      {before.high_contrast != after.high_contrast, "high contrast"},
      {before.motion != after.motion, "reduced motion"},
      {before.ghost != after.ghost, "ghost"},
      {before.full_screen != after.full_screen, "full screen"},
  }};
  std::string list;
  for (const auto& [changed, name] : settings) {
    if (changed) {
      list.append(list.empty() ? "" : ", ").append(name);
    }
  }
  return list;
}

void tell_of_import(ScreenContext& context, std::string text, int unkept_before) {
  const int refused = context.storage.library.shelf().unkept_count() - unkept_before;
  if (refused > 0) {
    text += " Storage has no room for " + format::with_commas(refused) +
            " of its sets, so keep the file.";
  }
  if (context.storage.saves.failing()) {
    text +=
        " Some of it could not be stored, and will be gone when the game closes. Keep the file.";
  }
  const bool whole = refused <= 0 && !context.storage.saves.failing();
  context.requests.tell(whole ? "Save imported" : "Save imported in part", text);
}

std::optional<Error> import_save(ScreenContext& context, std::string_view bytes) {
  Storage& storage = context.storage;
  Result<Import> made = storage.saves.import(bytes);
  if (!made) {
    return made.error();
  }
  const Shelf& shelf = storage.library.shelf();
  const int unkept = shelf.unkept_count();
  adopt_documents(storage.documents, storage.library, std::move(made->documents));
  context.preferences.apply();
  const std::string changes = changes_between(made->settings_before, storage.saves.save().settings);
  std::string text = "Its records and runs have joined yours. ";
  text +=
      changes.empty() ? "Nothing was replaced." : "These settings came with it: " + changes + ".";
  tell_of_import(context, text, unkept);
  if (shelf.unanswered() > 0) {
    // The host may yet refuse some of the sets.
    context.requests.add(AwaitShelf{[&context, &shelf, text, unkept] {
      if (shelf.unanswered() == 0 && shelf.unkept_count() > unkept) {
        tell_of_import(context, text, unkept);
      }
      return shelf.unanswered() == 0;
    }});
  }
  return std::nullopt;
}

std::optional<Error> add_set(ScreenContext& context, const OpenFile& file) {
  Result<SetFile> read = read_set(file.name, file.bytes);
  if (!read) {
    return read.error();
  }
  const SetPointer set = read->set;
  context.storage.library.add(std::move(*read));
  screens::go_to_set(context, set);
  screens::watch_if_recorded(context.requests, *set);
  return std::nullopt;
}

// A word that only happens to be an address, such as "editor", has no `#`.
bool holds_address(std::string_view text) {
  return text.find('#') != std::string_view::npos && format::address_in(text);
}

std::optional<Error> edit_set(Requests& requests, const OpenFile& file) {
  if (!format::is_binary_set(file.bytes)) {
    return screens::edit_file(requests, file.bytes);
  }
  const Result<format::Section> root = format::read_set_file(file.bytes, file.name);
  return root ? screens::edit_file(requests, format::write_tree(*root)) : root.error();
}

}  // namespace

bool leads_to_caves(std::string_view text) {
  return holds_caves(text) || format::has_code(text) || holds_address(text);
}

void open_file(ScreenContext& context, const OpenFile& file, CavesGoTo destination) {
  std::optional<Error> error;
  if (file.bytes.size() > limits::file_bytes) {
    error = refuse_size(file.bytes.size());
  } else if (format::has_save(file.bytes)) {
    error = import_save(context, file.bytes);
  } else if (holds_caves(file.bytes)) {
    error = destination == CavesGoTo::editor ? edit_set(context.requests, file)
                                             : add_set(context, file);
  } else if (const auto sent = format::body_in(file.bytes); !sent && format::has_code(file.bytes)) {
    error = sent.error();
  } else if (sent || holds_address(file.bytes)) {
    context.requests.add(OpenTyped{file.bytes});
  } else {
    error = Error{"it is not a Rockfall save or a cave file, and it holds no code"};
  }
  if (error) {
    screens::refuse_file(context.requests, file.name, with_line(*error));
  }
}

}  // namespace rockfall::app
