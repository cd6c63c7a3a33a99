/** Certificates, witnesses and holes as files. */
@NullMarked
package org.pvsbench.harness.certificate;

import org.jspecify.annotations.NullMarked;
