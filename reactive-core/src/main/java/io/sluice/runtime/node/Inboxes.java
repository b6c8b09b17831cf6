package io.sluice.runtime.node;

import io.sluice.channel.Inbox;
import io.sluice.runtime.continuity.Continuity;
import io.sluice.runtime.engine.Engine;
import io.sluice.storage.store.SettingTable;
import io.sluice.storage.vault.NumberVault;

/** Takes what each channel's bank says unasked. */
public record Inboxes(Engine engine, NumberVault vault, SettingTable settings, Continuity continuity) {
    public Inbox of(String channel) {
        return new EngineInbox(engine, vault, continuity, settings.lastRead().channel(channel));
    }
}
