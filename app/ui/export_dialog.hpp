#pragma once

#include "ui/filing.hpp"
#include "ui/studies.hpp"

namespace shadowlab::ui {

/// Asks at what size to save the chosen pane's view, and then where.
class ExportDialog {
public:
    void open() { is_opening_ = true; }
    void draw(Session& session, Studies& studies, Filing& filing, DialogKeys keys);

private:
    bool is_opening_ = false;
    Snapshot snapshot_{.supersampling = 2};
};

}  // namespace shadowlab::ui
