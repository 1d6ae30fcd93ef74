//! Carries a client's messages over a WebSocket, and opens it again whenever it is lost.

use std::io::{self, ErrorKind};
use std::net::{TcpStream, ToSocketAddrs};
use std::sync::{Mutex, Weak};
use std::thread;
use std::time::{Duration, Instant};

use pions_session::remote::Client;
use pions_session::{Phrase, phrase};
use tungstenite::client::IntoClientRequest;
use tungstenite::stream::MaybeTlsStream;
use tungstenite::{Error, HandshakeError, Message, WebSocket};

use super::lock;

/// How long a server has to answer a new connection.
const CONNECTING: Duration = Duration::from_secs(5);
/// A TLS stream cannot be written while it is being read, so reads give way this often.
const TURN: Duration = Duration::from_millis(25);

type Socket = WebSocket<MaybeTlsStream<TcpStream>>;

/// Runs until the client is dropped or shut out. `tell` hears of each message, and of why each
/// connection was lost.
pub fn keep_connected(
    client: &Weak<Mutex<Client>>,
    address: &str,
    tell: impl Fn(Result<(), Phrase>),
) {
    loop {
        let carried = open(address).and_then(|socket| carry(socket, client, &|| tell(Ok(()))));
        let (Err(error), Some(client)) = (carried, client.upgrade()) else {
            return;
        };
        let pause = lock(&client).lost();
        drop(client);
        tell(Err(explain(&error)));
        match pause {
            Some(pause) => thread::sleep(pause),
            None => return,
        }
    }
}

fn open(address: &str) -> Result<Socket, Error> {
    let request = address.into_client_request()?;
    let uri = request.uri();
    let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
    let is_secure = uri.scheme_str() == Some("wss");
    let port = uri.port_u16().unwrap_or(if is_secure { 443 } else { 80 });
    let mut stream = Err(io::Error::from(ErrorKind::NotFound));
    for place in (host, port).to_socket_addrs()? {
        stream = stream.or_else(|_| TcpStream::connect_timeout(&place, CONNECTING));
    }
    let stream = stream?;
    stream.set_nodelay(true)?;
    stream.set_read_timeout(Some(CONNECTING))?;
    stream.set_write_timeout(Some(CONNECTING))?;
    let timing = stream.try_clone()?;
    #[cfg(feature = "tls")]
    let shaken = tungstenite::client_tls(request, stream);
    #[cfg(not(feature = "tls"))]
    let shaken = match is_secure {
        true => return Err(tungstenite::error::UrlError::TlsFeatureNotEnabled.into()),
        false => tungstenite::client(request, MaybeTlsStream::Plain(stream)),
    };
    let (socket, _) = shaken.map_err(|error| match error {
        HandshakeError::Failure(error) => error,
        HandshakeError::Interrupted(_) => io::Error::from(ErrorKind::TimedOut).into(),
    })?;
    timing.set_read_timeout(Some(TURN))?;
    Ok(socket)
}

/// Ends well only when the client is dropped.
fn carry(mut socket: Socket, client: &Weak<Mutex<Client>>, tell: &dyn Fn()) -> Result<(), Error> {
    client.upgrade().inspect(|client| lock(client).opened());
    let mut since = Instant::now();
    while let Some(client) = client.upgrade() {
        let outgoing = lock(&client).outgoing();
        for text in outgoing {
            socket.send(Message::text(text))?;
            since = Instant::now();
        }
        match socket.read() {
            Ok(Message::Text(text)) => {
                since = Instant::now();
                lock(&client).receive(&text);
                tell();
            }
            Ok(_) => {}
            Err(Error::Io(error)) if is_pause(&error) => {
                if since.elapsed() > lock(&client).patience() {
                    return Err(io::Error::from(ErrorKind::TimedOut).into());
                }
            }
            Err(error) => return Err(error),
        }
    }
    socket.close(None)
}

fn is_pause(error: &io::Error) -> bool {
    use ErrorKind::{Interrupted, TimedOut, WouldBlock};
    matches!(error.kind(), Interrupted | TimedOut | WouldBlock)
}

fn explain(error: &Error) -> Phrase {
    match error {
        Error::Io(error) if error.kind() == ErrorKind::ConnectionRefused => {
            phrase!("remote-not-listening")
        }
        Error::Io(error) if is_pause(error) => phrase!("remote-no-answer"),
        Error::Http(_) | Error::HttpFormat(_) | Error::Protocol(_) => phrase!("remote-no-pions"),
        Error::Io(error) => phrase!("remote-other", text = error.to_string()),
        error => phrase!("remote-other", text = error.to_string()),
    }
}
