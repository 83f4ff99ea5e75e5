#include "ui/loading.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "platform/memory.hpp"

namespace shadowlab::ui {

void Loading::start(const std::string& name, const Opening& how, std::function<void(const Stage&)> then) {
    then_ = std::move(then);
    loader_ = std::make_unique<Loader>(fs::path(name).filename().string(), [name, how](const Progress& progress) {
        return Stage::open(name, {how.step, how.edit, progress});
    });
}

void Loading::start_opening(const std::string& name, const Opening& how) {
    start(name, how, [this, before = session_.document()](const Stage& opened) {
        const auto adopt = [this, opened] { session_.adopt(opened); };
        session_.document().has_same_work_as(before) ? adopt() : ask_(adopt);  // They may have gone on working.
    });
}

void Loading::open(const std::string& name) {
    ask_([this, name] { start_opening(name, {}); });
}

void Loading::add(const fs::path& model) {
    start(model.string(), {}, [this](const Stage& loaded) { session_.add_model(loaded); });
}

bool Loading::finish() {
    if (!loader_ || !loader_->is_done()) return false;
    try {
        const Stage loaded = std::exchange(loader_, nullptr)->take();
        give_back_free_memory();
        session_.messages.clear();
        then_(loaded);
    } catch (const std::bad_alloc&) {
        session_.messages.fail("There is not enough memory to open that.");
    } catch (const std::exception& error) {
        session_.messages.fail(error.what());
    }
    return true;
}

bool Loading::follow_file() {
    const fs::path& file = session_.stage.file;
    if (lower_case(file.extension().string()) != ".toml" || loader_ || !session_.stage.is_file_ahead()) return false;
    if (followed_.path() == file && !followed_.has_changed()) return false;
    followed_ = FileWatch(file);
    if (session_.has_unsaved_work()) {
        session_.messages.warn(file.filename().string() +
                               " has changed on disk. It was not reloaded, to keep your changes.");
        return true;
    }
    const auto same_step = [step = session_.stage.step_number()](const Lesson& lesson) {
        return step == 0 ? lesson.opens_at : std::min(step, lesson.steps.size());
    };
    const auto same_view = [listed = session_.stage.in_file.camera,
                            now = session_.from_inside().document.camera](Document document) {
        if (document.camera == listed) document.camera = now;
        return document;
    };
    start_opening(file.string(), {same_step, same_view});
    return true;
}

}  // namespace shadowlab::ui
