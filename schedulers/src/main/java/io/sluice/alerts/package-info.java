/** Tells people of new cases, assignments and missed SLAs, through Feishu/Lark, Slack or a webhook. */
@NullMarked
package io.sluice.alerts;

import org.jspecify.annotations.NullMarked;
