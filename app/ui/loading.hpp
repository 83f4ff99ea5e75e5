#pragma once

#include <memory>

#include "core/files.hpp"
#include "ui/loader.hpp"
#include "ui/session.hpp"

namespace shadowlab::ui {

/// Brings scenes and models into a session, in the background. What is in the window stays until, and unless, a load
/// succeeds.
class Loading {
public:
    /// Runs an action that drops the user's work, if and when they agree.
    using Ask = std::function<void(std::function<void()>)>;

    Loading(Session& session, Ask ask) : session_(session), ask_(std::move(ask)) {}

    void open(const std::string& name);
    void add(const std::filesystem::path& model);
    void cancel() { loader_.reset(); }

    /// Null unless something is loading.
    const Loader* current() const { return loader_.get(); }

    /// Returns true if a load has just ended, one way or the other.
    bool finish();

    /// Opens the scene file again if another program has saved it. Returns whether one has.
    bool follow_file();

private:
    void start(const std::string& name, const Opening& how, std::function<void(const Stage&)> then);
    void start_opening(const std::string& name, const Opening& how);

    Session& session_;
    Ask ask_;
    FileWatch followed_;  ///< Each save is answered once, even if it cannot be opened.
    std::function<void(const Stage&)> then_;
    std::unique_ptr<Loader> loader_;
};

}  // namespace shadowlab::ui
