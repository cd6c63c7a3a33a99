/**
 * Turns a results folder into figures and tables: one class for each kind. Nothing is solved or scored here.
 */
@NullMarked
package org.pvsbench.harness.report;

import org.jspecify.annotations.NullMarked;
