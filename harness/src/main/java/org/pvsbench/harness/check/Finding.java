package org.pvsbench.harness.check;

import java.util.List;

/**
 * How one trial compares with the baseline.
 *
 * @param faults what has become worse
 * @param notes other changes
 */
public record Finding(String level, String trial, List<String> faults, List<String> notes) {
    public boolean passes() {
        return faults.isEmpty();
    }
}
