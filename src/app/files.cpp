#include "app/files.hpp"

#include <array>

#include "app/editing/opening.hpp"
#include "app/screens.hpp"
#include "app/session.hpp"
#include "cave/limits.hpp"
#include "format/code.hpp"
#include "format/text.hpp"

namespace rockfall::app {
namespace {

void refuse(Session& session, std::string_view name, std::string_view why) {
  session.tell("That cannot be opened", format::in_quotes(name).append(": ").append(why) + ".");
}

bool is_save(std::string_view bytes) {
  const std::string text = format::as_written(bytes);
  return format::is_export(text) || text.starts_with(std::string(format::save_key) + "=");
}

std::optional<Error> import_save(Session& session, std::string_view /*name*/,
                                 std::string_view bytes) {
  if (auto error = session.saves().import(bytes)) {
    return error;
  }
  session.change_settings(format::Settings(session.saves().save().settings));
  session.tell("Save imported", "Its records and runs have joined yours. Nothing was replaced.");
  return std::nullopt;
}

bool is_set(std::string_view bytes) {
  constexpr std::string_view binary_mark = "GDash";  // The reader says how to convert these.
  const std::string text = format::as_written(bytes);
  return bytes.starts_with(binary_mark) || format::has_tag(text, "[BDCFF]") ||
         format::has_tag(text, "[cave]");
}

std::optional<Error> open_set(Session& session, std::string_view name, std::string_view bytes) {
  if (files_go_to_editor(session)) {
    return edit_file(session, bytes);
  }
  const auto set = session.library().add(name, bytes);
  if (!set) {
    return set.error();
  }
  session.set_browser().come_to(session, *set);
  screens::watch_if_recorded(session);
  return std::nullopt;
}

std::optional<Error> open_shared(Session& session, std::string_view /*name*/,
                                 std::string_view bytes) {
  return open_code(session, bytes);
}

// What the game can open. The first kind that recognises a file gets it.
struct FileKind {
  bool (*recognises)(std::string_view bytes);
  std::optional<Error> (*open)(Session& session, std::string_view name, std::string_view bytes);
};
constexpr std::array file_kinds{FileKind{is_save, import_save}, FileKind{is_set, open_set},
                                FileKind{format::has_code, open_shared}};

}  // namespace

void ask_for_file(Session& session) {
  if (!session.platform().ask_for_file()) {
    session.file_browser().visit(session.platform(), "");
    session.menus().open(screens::file_browser);
  }
}

bool admit_file(Session& session, std::string_view name, std::uint64_t size) {
  if (size > limits::file_bytes) {
    refuse(session, name,
           "it has " + format::with_commas(static_cast<std::int64_t>(size)) +
               " bytes, and the limit is " + format::with_commas(limits::file_bytes));
  }
  return size <= limits::file_bytes;
}

void open_file(Session& session, std::string_view name, std::string_view bytes) {
  if (!admit_file(session, name, bytes.size())) {
    return;
  }
  for (const FileKind& kind : file_kinds) {
    if (kind.recognises(bytes)) {
      if (const auto error = kind.open(session, name, bytes)) {
        const std::string place = "line " + std::to_string(error->line) + ": ";
        refuse(session, name, (error->line > 0 ? place : "") + error->message);
      }
      return;
    }
  }
  refuse(session, name, "it is not a Rockfall save or a BDCFF cave file, and it holds no code");
}

std::string file_name_for(std::string_view title, std::string_view kind) {
  constexpr std::size_t longest_stem = 40;
  std::string name = "rockfall-";
  for (char letter : std::string(title.substr(0, longest_stem)) + " ") {
    letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
      name += letter;
    } else if (!name.ends_with('-')) {
      name += '-';
    }
  }
  return name.append(kind) + ".bd";
}

void offer_file(Session& session, std::string_view name, std::string_view bytes,
                std::string_view caution) {
  if (const auto where = session.platform().offer_file(name, bytes)) {
    session.tell("Your file is ready", std::string(caution) + *where);
  } else {
    session.tell("The file could not be written", where.error().message);
  }
}

void show_uncopied(Session& session, std::string_view text) {
  session.tell("Copy this by hand", text);
}

void export_save(Session& session) {
  const Export made = session.saves().exported();
  const std::string caution = "To stay within the limit on a file, it leaves out " +
                              format::with_commas(made.left_out) +
                              " of your largest sets or drafts. ";
  offer_file(session, "rockfall-save.txt", made.text, made.left_out > 0 ? caution : "");
}

}  // namespace rockfall::app
