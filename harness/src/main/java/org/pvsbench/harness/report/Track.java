package org.pvsbench.harness.report;

import java.util.List;
import java.util.Optional;

/** One setting of one method, followed over levels: a point of a chart. */
record Track(List<Setting> stops) {

    /** One setting of each of two tracks, on the same scene. */
    record Meeting(Setting own, Setting theirs) {}

    static List<Track> of(List<Setting> settings) {
        return Groups.of(settings, setting -> List.of(setting.method().name(), setting.spec())).stream()
                .map(Track::new)
                .toList();
    }

    Setting first() {
        return stops.get(0);
    }

    Method method() {
        return first().method();
    }

    boolean isComplete() {
        return stops.stream().allMatch(Setting::isComplete);
    }

    boolean isRanked() {
        return stops.stream().allMatch(Setting::isRanked);
    }

    Optional<Setting> on(ScoredLevel level) {
        return stops.stream().filter(stop -> stop.level().equals(level)).findFirst();
    }

    /** On the scenes that both have. A scene counts once, under however many names it ran. */
    List<Meeting> meetings(Track other) {
        List<Meeting> all = stops.stream()
                .flatMap(own -> other.on(own.level()).map(theirs -> new Meeting(own, theirs)).stream())
                .toList();
        return Groups.of(all, meeting -> meeting.own().level().stored().hash()).stream()
                .map(ofScene -> ofScene.get(0))
                .toList();
    }
}
