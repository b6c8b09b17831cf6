package io.sluice.socket;

import io.sluice.bankwire.NoAnswer;
import io.sluice.bankwire.Received;
import io.sluice.bankwire.Verb;
import io.sluice.bankwire.WireChannel;
import io.sluice.channel.ChannelConfig;
import io.sluice.channel.Link;
import java.util.Optional;
import reactor.core.publisher.Mono;
import tools.jackson.databind.node.ObjectNode;

/** Sends its calls over the socket, on the one node that holds it. */
final class Sm2Channel extends WireChannel {
    private final SocketLink link;

    Sm2Channel(ChannelConfig config, CatchUp catchUp) {
        super(bstRules(config));
        link = new SocketLink(config, catchUp);
    }

    @Override
    protected Mono<Received> call(Verb verb, ObjectNode request) {
        return Mono.defer(() -> {
            Conversation bank = link.current();
            return bank == null ? Mono.error(NoAnswer.notSent("The socket is down")) : bank.call(verb, request);
        });
    }

    @Override
    public Optional<Link> link() {
        return Optional.of(link);
    }

    @Override
    public boolean connected() {
        return link.current() != null;
    }

    @Override
    public void close() {
        link.close();
    }
}
