#include "storage/set_transfer.hpp"

#include <algorithm>
#include <utility>

#include "cave/limits.hpp"
#include "storage/drafts.hpp"

namespace rockfall::app {
namespace {

constexpr std::string_view card_key = "\nCard=";

std::vector<const SetCard*> sets_that_fit(Library& library, std::size_t room) {
  constexpr std::size_t headings_and_card = 1200;
  const std::vector<PlayedSet> played = library.all_progress();
  std::vector<const SetCard*> wanted;
  for (const bool with_progress : {true, false}) {
    const auto start = std::ssize(wanted);
    for (const SetCard* card : library.shelf().cards()) {
      if (std::ranges::binary_search(played, card->id, {}, &PlayedSet::id) == with_progress) {
        wanted.insert(std::ranges::upper_bound(wanted.begin() + start, wanted.end(), card->bytes,
                                               {}, &SetCard::bytes),
                      card);
      }
    }
  }
  std::vector<const SetCard*> fitting;
  for (const SetCard* card : wanted) {
    if (const std::size_t bytes = card->bytes + headings_and_card; bytes <= room) {
      room -= bytes;
      fitting.push_back(card);
    }
  }
  return fitting;
}

void put_document(std::vector<format::Document>& documents, std::string name,
                  std::string_view text) {
  const auto place = std::ranges::lower_bound(documents, name, {}, &format::Document::name);
  if (place != documents.end() && place->name == name) {
    place->text = format::seal(text);
  } else {
    documents.insert(place, {std::move(name), format::seal(text)});
  }
}

// The text of a document that has this prefix and is whole. Any other gives an empty text.
std::string text_with_prefix(const format::Document& document, std::string_view prefix) {
  const bool named = document.name.starts_with(prefix) && document.name != prefix;
  Result<std::string> text = named ? format::unseal(document.text) : std::string();
  return text ? std::move(*text) : "";
}

// An export from before there were cards gives only the set's name.
SetCard card_in(const std::vector<format::Document>& documents, std::string_view id) {
  const auto found = std::ranges::find(documents, std::string(progress_prefix).append(id),
                                       &format::Document::name);
  const std::string text =
      found != documents.end() ? text_with_prefix(*found, progress_prefix) : "";
  SetCard card;
  if (const std::size_t at = text.find(card_key); at != std::string::npos) {
    card = read_card(std::string_view(text).substr(at + card_key.size()));
  } else {
    Progress progress;
    progress.merge(text);
    card.name = progress.name;
  }
  card.id = id;
  return card;
}

}  // namespace

std::optional<Export> export_with_sets(SaveKeeper& saves, Library& library) {
  if (!library.list()) {
    return std::nullopt;
  }
  Shelf& shelf = library.shelf();
  std::vector<format::Document> documents = saves.documents().gather();
  std::erase_if(documents,
                [](const format::Document& each) { return each.name == history_document; });
  const std::size_t taken = saves.exported(documents).text.size();
  const std::vector<const SetCard*> cards =
      sets_that_fit(library, limits::file_bytes - std::min(taken, limits::file_bytes));
  bool fetched = true;
  for (const SetCard* card : cards) {
    fetched = shelf.fetch(card->id) && fetched;
  }
  if (!fetched) {
    return std::nullopt;
  }
  auto left_out = static_cast<int>(shelf.cards().size());
  for (const SetCard* card : cards) {
    if (const Result<std::string> text = shelf.text(card->id)) {
      Progress progress = library.progress(card->id);
      progress.name = card->name;
      progress.caves = card->caves;
      put_document(documents, std::string(progress_prefix) + card->id,
                   progress.written().append(card_key.substr(1)) + write_card(*card) + "\n");
      put_document(documents, document_of_set(card->id), *text);
      --left_out;
    }
  }
  shelf.forget_texts(0);
  Export made = saves.exported(std::move(documents));
  made.left_out += left_out;
  return made;
}

void adopt_documents(Documents& others, Library& library, std::vector<format::Document> documents) {
  for (format::Document& document : documents) {
    if (std::string text = text_with_prefix(document, set_prefix); !text.empty()) {
      library.adopt(card_in(documents, document.name.substr(set_prefix.size())), std::move(text));
      document = {};
    }
  }
  for (const format::Document& document : documents) {
    if (const std::string text = text_with_prefix(document, progress_prefix); !text.empty()) {
      const std::string id = document.name.substr(progress_prefix.size());
      Progress progress = library.progress(id);
      progress.merge(text);
      // A set that was never played needs no document.
      if (progress != Progress{.name = progress.name, .caves = progress.caves}) {
        library.keep(id, progress);
      }
    } else if (!document.name.empty() && document.name != save_name) {
      others.adopt(document);
    }
  }
}

}  // namespace rockfall::app
