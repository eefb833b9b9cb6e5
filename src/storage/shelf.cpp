#include "storage/shelf.hpp"

#include <algorithm>
#include <utility>

#include "format/text.hpp"

namespace rockfall::app {
namespace {

// A short text in the host's ordinary storage, which exists while the shelf holds a set and changes
// when the shelf does. No document can have this name, so it is never exported.
constexpr std::string_view stamp_name = "sets.stamp";

}  // namespace

bool Shelf::any() const {
  return !stamp_.empty();
}

bool Shelf::list() {
  if (std::exchange(list_is_due_, false)) {
    ask(ShelfTask::list, {});
  }
  return listed_;
}

std::vector<const SetCard*> Shelf::cards() const {
  std::vector<const SetCard*> cards;
  for (const auto& [id, entry] : entries_) {
    if (entry.state >= State::stored) {
      cards.push_back(&entry.card);
    }
  }
  return cards;
}

const SetCard* Shelf::card(const std::string& id) const {
  const auto found = entries_.find(id);
  return found != entries_.end() && found->second.state >= State::stored ? &found->second.card
                                                                         : nullptr;
}

bool Shelf::may_have(const std::string& id) {
  Entry& entry = entries_[id];
  if (entry.state == State::unknown) {
    entry.state = State::checking;
    ask(ShelfTask::check, id);
  }
  return entry.state != State::gone;
}

bool Shelf::fetch(const std::string& id) {
  Entry& entry = entries_[id];
  if (!entry.fetching && entry.state != State::gone && entry.text.empty() &&
      entry.failure.empty()) {
    entry.fetching = true;
    ++fetched_;
    ask(ShelfTask::fetch, id);
  }
  return !entry.fetching;
}

Result<std::string> Shelf::text(const std::string& id) {
  Entry& entry = entries_[id];
  if (!entry.text.empty()) {
    return entry.text;
  }
  // A failure is told once, so that the next fetch tries again.
  const std::string why = std::exchange(entry.failure, {});
  return Error{why.empty() ? "It is no longer in storage. Open its file again."
                           : "It cannot be read: " + why + "."};
}

void Shelf::forget_texts(int most, std::string_view spared_id) {
  if (fetched_ <= most) {
    return;
  }
  fetched_ = 0;
  for (auto& [id, entry] : entries_) {
    if (entry.state <= State::stored && id != spared_id) {
      std::string().swap(entry.text);
    }
  }
}

void Shelf::add(const SetCard& card, std::string text, bool from_document) {
  const std::string line = write_card(card);
  Entry& entry = entries_[card.id];
  entry.card = read_card(line);
  entry.state = State::storing;
  entry.text = std::move(text);
  ++revision_;
  ask(from_document ? ShelfTask::store_durably : ShelfTask::store, card.id,
      line + "\n" + format::seal(entry.text));
}

void Shelf::remove(const std::string& id) {
  entries_[id] = {.state = State::gone};
  ++revision_;
  documents_.remove(document_of_set(id));
  ask(ShelfTask::remove, id);
}

void Shelf::hear(const Result<std::string>& answer) {
  const Task task = std::move(tasks_.front());
  tasks_.erase(tasks_.begin());
  Entry& entry = entries_[task.id];
  if (task.kind == ShelfTask::list) {
    take_list(answer);
  } else if (task.kind == ShelfTask::fetch) {
    take_record(entry, answer);
  } else if (task.kind == ShelfTask::check) {
    if (entry.state == State::checking && answer && answer->empty()) {
      entry.state = State::gone;
    }
  } else if (task.kind != ShelfTask::remove) {
    note_stored(entry, task.kind, answer);
  } else if (answer && entry.state <= State::stored) {
    entry.state = State::gone;  // A list that was asked for earlier may have brought it back.
    stamp_is_due_ = true;
    ++revision_;
  }
  if (stamp_is_due_ && (tasks_.empty() || !any())) {
    update_stamp(task.id);
  }
}

void Shelf::catch_up() {
  std::string stamp = stored_stamp();
  if (stamp == stamp_ && list_failure_.empty()) {
    return;
  }
  stamp_ = std::move(stamp);
  list_is_due_ = true;
  for (auto& [id, entry] : entries_) {
    entry.state = entry.state < State::stored ? State::unknown : entry.state;
  }
}

bool Shelf::is_unkept(const std::string& id) const {
  const auto found = entries_.find(id);
  return found != entries_.end() && found->second.state == State::unkept;
}

int Shelf::unkept_count() const {
  return static_cast<int>(std::ranges::count_if(
      entries_, [](const auto& named) { return named.second.state == State::unkept; }));
}

std::size_t Shelf::unkept_bytes() const {
  std::size_t bytes = 0;
  for (const auto& [id, entry] : entries_) {
    bytes += entry.state == State::unkept ? entry.text.size() : 0;
  }
  return bytes;
}

void Shelf::ask(ShelfTask kind, const std::string& id, std::string_view record) {
  tasks_.push_back({kind, id});
  if (const Eventual answer = platform_.use_shelf(kind, id, record)) {
    hear(*answer);
  }
}

void Shelf::take_list(const Result<std::string>& answer) {
  listed_ = true;
  ++revision_;
  list_failure_ = answer ? "" : answer.error().message;
  if (!answer) {
    return;
  }
  for (auto& [id, entry] : entries_) {
    entry.state = entry.state <= State::stored ? State::gone : entry.state;
  }
  for (std::string_view rest = *answer; !rest.empty();) {
    SetCard card = read_card(format::take_line(rest));
    if (Entry& entry = entries_[card.id];
        entry.state == State::gone || entry.state == State::unknown) {
      entry.state = format::is_document_name(card.id) ? State::stored : State::gone;
      entry.card = std::move(card);
    }
  }
  stamp_is_due_ = stamp_is_due_ || any() == answer->empty();
}

void Shelf::take_record(Entry& entry, const Result<std::string>& answer) {
  if (!std::exchange(entry.fetching, false) || entry.state > State::stored) {
    return;  // It has since been removed, or added again.
  }
  if (answer && answer->empty()) {
    entry.state = State::gone;
    ++revision_;
    return;
  }
  Result<std::string> text =
      answer ? format::unseal(std::string_view(*answer).substr(answer->find('\n') + 1)) : answer;
  if (!text || text->empty()) {
    entry.failure = text ? "it is empty" : text.error().message;
    return;
  }
  entry.text = std::move(*text);
  if (entry.state != State::stored) {
    entry.card = read_card(*answer);
    entry.state = State::stored;
    ++revision_;
  }
}

void Shelf::note_stored(Entry& entry, ShelfTask kind, const Result<std::string>& answer) {
  const bool from_document = kind == ShelfTask::store_durably;
  if (entry.state != State::storing) {
    return;
  }
  if (!answer) {
    entry.state = from_document ? State::in_document : State::unkept;
    refusal_ = answer.error().message;
    return;
  }
  entry.state = State::stored;
  std::string().swap(entry.text);
  stamp_is_due_ = true;
  if (from_document) {
    documents_.remove(document_of_set(entry.card.id));
  }
}

std::string Shelf::stored_stamp() const {
  const auto stamp = platform_.load(stamp_name);
  return stamp ? stamp->value_or("") : "";
}

void Shelf::update_stamp(std::string_view id) {
  catch_up();
  stamp_is_due_ = false;
  if (listed_ && !list_is_due_ && cards().empty()) {
    platform_.remove(stamp_name);
  } else {
    platform_.store_in_passing(stamp_name, format::checksum_of(stamp_ + std::string(id)));
  }
  stamp_ = stored_stamp();
}

}  // namespace rockfall::app
