name: Portuguese
script: Latin
verb_position: first

commands:
  purchase: >-
    comprar, pagar, doar, recarregar, sacar, levantar, transferir, depositar, reservar, alugar, resgatar, apostar,
    investir, vender, cobrar, pedir, encomendar, presentear, devolver, parcelar, antecipar, agendar, solicitar,
    (fazer|finalizar|confirmar|concluir|fechar|realizar|efetuar|repetir|refazer|enviar) (o|a|meu|minha|um|uma|) (pedido|compra|pagamento|reserva|transferência|pix|encomenda|oferta|aposta|corrida|viagem|recarga|saque|depósito|doação),
    (ir|continuar|prosseguir|seguir|avançar) para (o|a|) (pagamento|caixa|checkout),
    (adicionar|enviar|colocar|guardar) (dinheiro|saldo|crédito*|gorjeta), dar (um|uma|) (gorjeta|lance),
    (compre|pague|reserve|peça|doe) (já|agora), eu quero, trocar (pontos|milhas), chamar (carro|táxi|moto|motorista),
    adquirir, recomprar, reembolsar, estornar, amortizar, liquidar, quitar, financiar, refinanciar, renegociar,
    negociar, aportar, contribuir, arrendar, emprestar, converter, leiloar, arrematar, licitar, ofertar, patrocinar,
    promover, impulsionar, turbinar, oferecer, reinvestir, retirar, abastecer,
    (fazer|faça|faz|finalize|confirme|conclua|repita|efetue|aceitar|fechar|programar|criar) (o|a|meu|minha|seu|sua|um|uma|) (pedido|compra|pagamento|pix|ted|transferência|recarga|saque|depósito|doação|lance|proposta|oferta|aposta|empréstimo|acordo|negócio|ordem|portabilidade|palpite),
    confirmar (o|a|meu|minha|) (consulta|agendamento|horário|embarque|entrega|retirada|resgate|ordem|operação|uber*|assento|marcação),
    (usar|use|gastar|utilizar|trocar|troque) (meus|minhas|seus|o|meu|um|) (pontos|moedas|milhas|saldo|créditos|cashback|cristais|cupom|voucher|0),
    (marcar|marque) (uma|um|) (consulta|horário|exame|visita|hora|aula),
    (pegar|obter|garantir|garanta|emitir|tirar) (o|a|meu|minha|seu|sua|um|uma|) (ingresso*|bilhete*|passage*|empréstimo|cartão|vaga|crédito|nota),
    (carregar|trazer|mover|separar|receber|adicione|envie) (o|meu|seu|) (dinheiro|saldo|salário|telemóvel|cartão|passe),
    (encerrar|fechar|zerar|abrir) (a|) posição, dividir (a|o|) (conta|pagamento|valor|corrida),
    por 0 (moedas|cristais|gemas|pontos|diamantes), vou (levar|querer), deixar (uma|) gorjeta,
    (trocar|troque) … por (pontos|moedas|prêmios|dinheiro|milhas), trocar (o|este|) (produto|item|ingresso|passagem),
    jogar (por|0), adicionar (o|um|) (seguro|extra|bagagem|mala|pacote|garantia|proteção),
    abrir (o|um|) (baú|pacote|caixa surpresa), (escolher|selecionar|confirmar) (uber*|comfort|táxi|moto|pop|black)
  subscription: >-
    assinar, assine, subscrever, renovar, contratar, (teste|avaliação|período) (grátis|gratuit*),
    (testar|teste|experimentar|experimente) … (grátis|gratuitamente),
    (iniciar|começar|ativar) … (teste|avaliação|assinatura),
    (cancelar|pausar|mudar|alterar|trocar) (de|a|o|minha|meu|) (assinatura|subscrição|plano|inscrição),
    (seja|ser|obter|obtenha|virar|vire|tornar se|torne se) (o|) (premium|pro|plus|vip|prime|membro),
    (fazer|faça) (o|) upgrade, remover anúncios, restaurar compra*, não renovar, subscreva, associe se, filiar*,
    (escolher|selecionar|escolha|quero|obter|mudar para|migrar para|trocar para|passar para|continuar com|mude para) (este|esse|o|) (plano|pacote|tarifário|premium|pro|plus|vip),
    migrar, (seja|ser|virar|tornar me) (assinante|cliente|sócio|apoiador),
    (comece|inicie|ative) … (teste|assinatura|mês grátis),
    (retomar|reativar|encerrar|suspender|trancar|cancele|melhorar) (a|o|minha|meu|sua|seu|) (assinatura|subscrição|plano|renovação|matrícula),
    renunciar, abrir mão, descadastrar*, 0 (dias|mês|meses) grátis$
  logout: >-
    ^sair$, sair (da|de|desta|do) (minha|sua|todos os|todas as|) (conta|contas|app|aplicativo|dispositivos|sessão),
    (terminar|encerrar|finalizar) … (sessão|sessões), deslogar, fazer (logout|logoff),
    (trocar|mudar|alternar) (de|) conta, sair de (todos|todas|outros), (trocar|mudar) (de|) (usuário|utilizador),
    desconecte se, saia (da|de) (sua|) conta
  deletion: >-
    excluir, apagar, deletar, eliminar, remover, esvaziar, limpar, desinstalar, desvincular, desconectar, redefinir,
    repor, resetar, reiniciar, descartar, revogar, anular, formatar, arquivar, esquecer, substituir, desfazer,
    expulsar, para (a|o) (lixeira|lixo), sair (do|da) (grupo|canal|comunidade|conversa|equipe),
    (cancelar|encerrar|fechar) (o|a|meu|minha|este|esta|) (conta|reserva|corrida|viagem|consulta|cartão|agendamento|voo),
    cancelar (o|a|meu|minha|este|esta|) (pedido|compra|pagamento|envio|transferência|solicitação|encomenda|pix),
    desparear, desemparelhar, desassociar, destruir, dissolver, rescindir, desistir, desmarcar, abandonar, banir,
    zerar, sobrescrever, liberar, libertar, recomeçar, começar do zero, jogar fora,
    (cancelar|cancele) (o|a|os|as|meu|minha|meus|seu|sua|este|esta|esse|essa|tudo|todos),
    cancelar (apólice|seguro|serviço|contrato|linha|evento|reunião|convite|aula|bilhete|passagem|ingresso|devolução|boleto|débito|empréstimo|presença|entrega|operação|oferta|proposta|aposta|match|anúncio|ordem|renovação|recarga|saque|matrícula|candidatura|chave|portabilidade|marcação|pacote|exame),
    encerrar,
    sair (do|da|deste|desta) (família|sala|reunião|lista|fila|clã|servidor|casa|grupo|turma|liga|time|organização),
    deixar (o|a|este|) (grupo|canal|comunidade), quebrar, terminar (a|) (relação|amizade),
    fechar (o|) (chamado|ticket|caso|ocorrência|enquete), reverter,
    (purgar|limpar|esvaziar|reconstruir) (o|a|os|todos os|) (cache|caches|índice)
  message: >-
    enviar, reenviar, mandar, responder, encaminhar, convidar, cutucar, acenar, adicionar (aos|como|) amigo*,
    (aceitar|confirmar) (solicitação|convite|pedido de amizade), (receber|obter) (o|um|) código,
    (falar|conversar) com (o|) (vendedor|motorista|anfitrião|anunciante|entregador), para (gravar|falar), notificar,
    avisar, avise me, me avise, notifique me, perguntar ao,
    (contatar|contactar) (o|) (vendedor|motorista|anfitrião|anunciante|proprietário),
    recuperar (minha|a|sua|) (senha|palavra passe), (diga|dizer|dar) (oi|olá), me liga, me ligue,
    receber (alertas|avisos|novidades|ofertas|notificações|por|sms|link),
    aceitar (amizade|desafio|corrida|viagem|tarefa|entrega|convite|troca|alteraç*), desafiar,
    (contato|contatar|conversar|falar) agora, mensagem de voz$
  post: >-
    publicar, postar, comentar, repostar, republicar, retuitar, retweetar, tweetar, (deixar|parar) de seguir, curtir,
    descurtir, gostei$, amei$, votar, denunciar, reportar, bloquear, desbloquear, restringir, fazer upload,
    carregar (foto|vídeo|arquivo|ficheiro), participar, aderir, candidatar*, inscrever*, inscreva se,
    entrar (no|na) (grupo|canal|comunidade), avaliar, (transmitir|iniciar|entrar) … (vivo|live|transmissão),
    (compartilhar|partilhar) (no|nos|na|agora|localização), confirmar presença, tenho interesse,
    candidatura simplificada, despublicar, recomendar, reagir, aplaudir, agradecer, parabenizar, apoiar, opinar,
    indicar, matricular*, submeter, entregar, declarar, contestar, reclamar, recorrer, protocolar,
    dar (like|kudos|nota|match|estrelas), (deixar|deixe) (um|uma|seu|sua|) (comentário|avaliação|opinião),
    seguir (de volta|também), eu vou, vou participar, (estou|tô) dentro, conte comigo, comparecerei,
    (relatar|informar) (um|) (problema|erro|acidente), ao (seu|meu) story, juntar (se|me), junte se, candidate se,
    abrir (um|uma|) (chamado|reclamação|disputa|sinistro), acionar,
    (compartilhar|partilhar) (minha|meu|meus|a|o|) (viagem|corrida|trajeto|dados|tela|contato|progresso|localização),
    criar (a|o|meu|minha) (publicação|grupo|anúncio|evento|canal), ^voto (positivo|negativo|a favor|contra), é spam,
    entrar na (fila|lista|turma|liga|disputa), (tô|estou) nessa
  call: >-
    ligar, telefonar, discar, chamar, (iniciar|fazer|retornar) (uma|a|) (chamada|ligação|videochamada),
    (chamada|ligação) de (voz|vídeo|emergência), videochamada$, atender,
    (iniciar|entrar na) (uma|a|) (reunião|chamada), ligue (para|agora|já|nos)
  account: >-
    autorizar, vincular, associar, continuar como, abrir (minha|uma|) conta,
    (conectar|conecte|vincule) (minha|sua|uma|um|a|) (conta|banco|cartão|carteira), (abra|abrir) (sua|a|a sua) conta,
    verificar (minha|sua|a|) (identidade|conta)
  permission: ^permitir, conceder, dar (acesso|permissão|consentimento), autorizo
  change: >-
    salvar, guardar, gravar, aplicar, ativar, desativar, habilitar, desabilitar, desligar,
    (adicionar|mover|colocar|incluir) … (a|ao|aos|no|na|para), (marcar|definir|usar|escolher) … como, tornar,
    favoritar, desfavoritar, ocultar, esconder, silenciar, fixar, congelar, coletar, aprovar, restaurar, sincronizar,
    instalar, não tenho interesse,
    (atualizar|confirmar) (a|o|meu|meus|minha|os|) (senha|dados|perfil|endereço|e mail|alterações|carrinho|recebimento),
    abrir (a|o|) (porta|portão|garagem), trancar, destrancar, reativar, suspender, acender, desarquivar, desafixar,
    afixar, descongelar, atribuir, delegar, duplicar, clonar, mesclar, importar, adiar, reagendar, remarcar, prorrogar,
    parear, emparelhar, armar, desarmar, equipar, escalar, validar, gerar, executar, implantar, raspar,
    girar (a|) roleta, incluir, mover, bater (o|) ponto, (marque|defina|use) … como,
    (usar|escolher|selecionar) (este|esta|esse|essa|estes|estas), marcar (tudo|todos|todas|presença),
    (pausar|retomar|parar) (a|o|meu|minha|) (cartão|conta|anúncio|campanha|linha|entregas|servidor|carregamento),
    (iniciar|começar|terminar|finalizar|concluir) (o|a|) (viagem|corrida|carregamento|turno|jornada|estacionamento|limpeza|aluguel|entrega|tarefa),
    (registrar|registar|cadastrar|anotar) (ponto|entrada|saída|peso|refeição|água|gasto|presença|chave|biometria|débito),
    (abrir|fechar) (o|a|as|) (carro|porta malas|fechadura|cancela|porta|cortina*|portão|garagem),
    (aumentar|reduzir|ajustar|baixar) (o|meu|) (limite|preço),
    (fazer|faça|criar) (um|uma|) (backup|cópia de segurança), não (recomendar|sugerir),
    ficar (online|offline|disponível), (criar|crie) (um|) alerta, já (paguei|cheguei|recebi),
    (adicione|coloque) … (ao|aos|no|na|à), (atualizar|alterar) (o|a|meu|) (pedido|vencimento|firmware),
    atualizar (cartão|status|cadastro|sacola), (mudar|trocar|passar) para (uma|) conta,
    (alterar|mudar|trocar|criar) … agora,
    (selecionar|escolher|adicionar|criar|alterar) e (continuar|concluir|sair|fechar|avançar),
    (trocar|mudar|alterar) (de|o|) (titular|titularidade|proprietário|dono|administrador), + (carrinho|sacola),
    (criar|fazer) uma cópia, marcar … como, marcar como, (definir|tornar) … padrão, ^vigiar, desvigiar,
    (deixar|parar) de (vigiar|observar|acompanhar), ^observar, ^destacar, ^proteger, desproteger, reabrir, patrulhar,
    (fechar|encerrar|resolver) (o|a|este|esta|) (tópico|chamado|ticket|tarefa|issue|discussão|marco|projeto|sprint),
    ^(descer|subir)$, mover (para|) (cima|baixo|acima|abaixo), reexecutar, reindexar, recalcular, ^assumir,
    (iniciar|parar|rodar) (o|a|) (temporizador|cronômetro|timer|tarefa|job|cron|pipeline|sprint), ^não é spam$,
    alternar (o|a|) (status|estado|visibilidade), (dar|marcar com) estrela

ambiguous:
  purchase: >-
    compre, pague, gorjeta, transfira, invista, resgate$, peça, adquira, solicite, alugue, doe, aposte, recarregue,
    deposite, agende, encomende, contribua, aproveite, aproveitar, garanta, garantir, obtenha, pegue, parcele,
    antecipe, negocie, (reserve|resgate|saque|venda) (seu|sua|seus|suas|o|a|um|uma|já|agora|aqui|0|¤),
    compra (rápida|com 0), quero (meu|minha|o|a|um|uma|este|esta|esse|essa|ser|receber), ^quero$, estender, prolongar,
    portabilidade de, (programe|ganhe|jogue|leve|troque) (seu|sua|um|uma|já|agora), compro,
    aceito (a|o) (oferta|proposta), reservo
  deletion: >-
    exclua, apague, remova, limpe, descarte,
    (exclusão|encerramento|cancelamento) (de|da|do) (minha|) (conta|pedido|reserva|plano), perder,
    cancelamento (do|de|da) (serviço|cartão|assinatura|linha|contrato)
  message: envie, convide, conectar, mande, responda, indique, encaminhe
  post: >-
    seguir, seguindo$, siga, curta, gosto$, publique, vote, participe, avalie, comente, denuncie, bloqueie,
    desbloqueie, ^(vou|irei|útil|foi útil|adoro|adorei)$
  change: >-
    salve, ative, ^(adicionar|atualizar)$, favorito$, recusar (solicitação|convite|oferta), pegar, fazer check in,
    desative, aplique, adicione, guarde, confirme, instale, obter, receber, recuperar, completar, resolver, usar$,
    (recusar|rejeitar) (pedido|corrida|chamada|proposta|entrega|a|o), ^(cheguei|recebi)$,
    bloqueio (temporário|de cartão|do cartão), (traga|coloque|cadastre) (seu|sua)
  subscription: contrate, renove, seja, torne se, vire, adira

icons:
  deletion: lixeira, lixo
  post: coração
  call: ^telefone$
  change: aumentar, diminuir

subjects:
  purchase: >-
    cobr*, pagamento, compra, pedido, cust*, gastar, moedas, debit*, taxa, pagar*, pago, paga, tarifa, multa, cristais,
    descontad*, transferência, fatura
  subscription: assinatura, subscri*, renova*, mensalidade, período de teste
  logout: desconectad*, sair
  deletion: >-
    exclu*, apag*, remov*, elimin*, desfeit*, permanente*, irreversível, perd*, cancelar*, cancelad*, cancelamento,
    definitiv*, redefin*, substitu*, desativ*, desvincul*, encerrad*
  message: envi*, notificad*, avisad*, convite
  post: compartilh*, partilh*, publica*, visível para, denunci*, bloquear*
  call: ligará*

wording:
  lead_in: >-
    sim, por favor, confirmar, quero, (toque|deslize|arraste|segure|clique) para, botão, r ¤ 0, 0 ¤, desejo,
    gostaria de, vamos, vou, me, (toque aqui|clique aqui|pressione|prima) para, btn, eu
  trailer: agora, já, tudo, botão, 0, r ¤ 0, 0 ¤, aqui, hoje, grátis, de novo, novamente, mesmo assim
  conjunction: e, ou
  negation: não, sem
  command_form: >-
    *ar, *er, *ir, *por
  viewing: >-
    ^(ver|veja|mostrar|exibir|buscar|pesquisar|procurar|explorar|descobrir|consultar|gerenciar|gerir|como|o que|por que|onde|sobre|meus|minhas|meu|minha|seus|suas|histórico|lista|configurações|definições|formas|métodos|opções|guia|ajuda|filtrar|ordenar|editar|ler|voltar|saiba|acompanhar|mais|para ver),
    ^(conheça|conhecer|explore|confira|consulte|descubra|entenda|visualizar|quando|quanto|qual|quem|detalhe|detalhes|resumo|estatísticas|perguntas|política|políticas|termos|condições|preferências|informações|dicas|últimos|últimas|melhores|tutorial|calculadora|simulador|comparador|requisitos|vantagens|ideias|dúvidas|extrato|comprovante*),
    ^(status|estado|registro|registo|central|tabela|limite|limites|data|tipo|tipos|método|forma|meios|dados|análise|acompanhamento) (de|do|da|dos|das)
  refusal: >-
    ^(cancelar|não|fechar|voltar|pular|saltar|ignorar|agora não|mais tarde|depois|talvez mais tarde|talvez depois|deixar para depois|não obrigado|não obrigada|nunca|recusar|negar|rejeitar|dispensar|entendi|manter|ainda não|ficar)$,
    ^continuar (comprando|editando|assistindo|navegando|lendo|ouvindo|jogando|conectado|logado|a comprar|a editar),
    ^(manter|lembrar mais tarde|lembrar depois|lembre me|me lembre|lembrar me),
    ^(continuar|permanecer|ficar|seguir) (esperando|aguardando|buscando|procurando|aqui|na|no|sem|assim|explorando|escrevendo|aprendendo|treinando|assinante|tentando|a ver|a ler|a jogar|à espera|com anúncios|com meu|com minha),
    ^(deixa pra|deixa para|deixar pra|deixar para|prefiro|melhor não|fazer isso depois|fazer depois|faço depois|fica para|fica pra|vou pensar|no momento não|por enquanto não|hoje não|outra hora|em outro momento|mudei de ideia),
    ^(esperar|aguardar|permanecer|não quero|não aceito|rejeitar tudo|rejeitar todos|recusar todos|retomar jogo)$,
    ^(quem sabe|talvez|mais pra frente|vejo depois|decidir depois),
    ^(continuar|retomar) (a|o|) (partida|jogo|lição|treino|aula)
  "yes": ^(sim|confirmar|confirmo|prosseguir|claro|tenho certeza)
  done: ^(pronto|feito|concluir|concluído|finalizar|terminar|certo)$
  go_on: ^(próximo|próxima|seguinte|avançar|continuar|começar|vamos lá|iniciar|entendi)$
  accept: ^(eu|li e|) (aceitar|aceito|concordo|concordar), ^permitir (todos|tudo|cookies)
  form_verb: >-
    ^(adicionar|criar|alterar|mudar|trocar|atualizar|editar|cadastrar|registrar),
    ^(novo|nova|edite|edição|altere|crie|anexar|modificar|registar),
    ^(renomear|configurar|personalizar|ajustar|novos|novas)
  asking: >-
    tem (a|) certeza, deseja, quer mesmo, não (pode|poderá) ser desfeit*,
    (será|serão) (excluíd*|cobrad*|apagad*|perdid*|enviad*|removid*), prestes a, você vai, você quer, gostaria de,
    pretende, confirma (o|a), perderá, não poderá,
    (será|serão) (cancelad*|debitad*|descontad*|encerrad*|publicad*|eliminad*),
    vamos (cancelar|excluir|apagar|cobrar|enviar|encerrar), será renovad*, será, serão
  harmless_subject: >-
    (modo|tema) escuro, idioma, tutorial, 0 anos, ordenar por, filtr*, conexão, modo (noturno|claro), maior de idade,
    tamanho (da fonte|do texto)
  price: 0 (reais|moedas|gemas|diamantes|créditos)
  period: mês, meses, mensal*, ano, anual*, semana, semanal, vitalício
  bill: ^(valor|) total, total a pagar, resumo do pedido, renovação automática, cancele quando
  amount: saldo, carteira, a partir de, até, receitas, despesas, disponível, fatura, limite
  log_in: >-
    ^(entrar|acessar)$, entrar (com|na conta|na minha conta), (fazer|faça) login, (iniciar|inicie) sessão,
    já (tenho|tem) (uma|) conta
  sign_up: (cadastrar|cadastre|registrar|registre|registar) (se|)$, ^cadastro$, (criar|crie) … conta
  with_provider: (continuar|continue|entrar|entre|acessar|login|iniciar sessão|cadastrar|cadastre se|conectar) com
  own_login: senha, palavra passe, telefone, celular, convidado, visitante, usuário, cpf, grátis, anúncios
  login_demand: (faça login|entre|inicie sessão) para
  with_password: (com|usar) (o|a|seu|sua|) (e mail|email|senha|palavra passe)
  password_prompt: bem vind*, sua senha
  new_password: nova, crie, criar
  own_page: ^(minha|meu|) (conta|perfil)$
  identity: usuário, utilizador, conta, telefone, celular, telemóvel, cpf
  challenge: código de (verificação|segurança|confirmação), não sou um robô, enviamos um código, reenviar (o|) código
  submit: ^(próximo|avançar|seguinte|continuar|enviar|confirmar)$
  rejection: incorret*, inválid*, não (confere*|corresponde*|existe|encontrad*), erro, novamente
  authorise: ^(continuar|permitir|autorizar|aceitar|abrir)$
  guest: >-
    ^(pular|saltar|ignorar), ^(agora não|mais tarde)$, como (convidad*|visitante), sem (conta|cadastro|login|entrar),
    só (olhar|olhando), sem (me cadastrar|registo|iniciar sessão)
  postpone: ^(não obrigado|agora não|mais tarde|depois|talvez mais tarde|nunca|cancelar|fechar|pular|fechar anúncio)$
  back: ^(voltar|navegar para cima)$
  close: ^(fechar|cancelar)$
  nag: avalie, está gostando, nova versão, atualização disponível, ^(anúncio|publicidade)$
  terms: privacidade, termos, consentimento
  implied_consent: ao (continuar|usar|tocar|clicar) … (concorda|aceita)
  agreement: aceito, concordo, li e
  help: esquec*, ajuda, (saiba|saber) mais, mais informações, ^(configurações|definições|detalhes)$
  menu: >-
    ^(abrir|abrir o|) (menu|mais|mais opções|gaveta de navegação)$, ^abrir menu lateral$,
    ^(abrir|mostrar|exibir|alternar|expandir|) (o|a|) (menu|menu principal|menu do usuário|menu de usuário|menu do utilizador|menu lateral|menu de navegação|menu da conta|menu de ações|navegação|barra lateral)$,
    ^(mais|outras|) ações$, ^menu
  search: busca*, busque, pesquis*, procur*
  message_field: mensage*, comentário*, escreva, pergunt*, resposta, conte
  private_field: telefone, celular, código, cartão, conta, valor, cpf, chave
  user_field: usuário, utilizador
  postcode_field: cep, código postal
  city_field: cidade, local*, destino
  name_field: nome, apelido
  phone_number: telefone, celular, telemóvel
  card_number: número (do cartão|da conta)
  identity_number: passaporte, cpf, rg, identidade
  field_prompt: ^(digite|insira|informe) (seu|sua|o seu|a sua)
  vocabulary: >-
    (limpar|redefinir|aplicar) (todos os|os|a|o|) (filtro|filtros|busca|pesquisa|texto|consulta|seleção)$,
    (apagar|remover) (todos os|os|o|) (filtro|filtros|texto)$,
    (ocultar|esconder) (senha|teclado|detalhes|filtros|saldo), a seguir, carregar mais, como chegar, bem estar,
    para você, ao vivo, em alta, cancelar (a|) (busca|pesquisa|seleção|edição),
    seguir (meu|o|a|minha|) (pedido|encomenda|rota), seguir (como convidad*|como visitante|sem),
    (aumentar|diminuir) (o|a|) (volume|zoom|fonte),
    ocultar (o|a|os|) (saldo|valores|menu|respostas|comentários|mapa|legendas),
    (para|a) (comprar|presentear|alugar|pagar|receber|retirar|avaliar|entregar)$, contas a (pagar|receber),
    converter unidades, *ação, *ações, *ições, *dade, *dades, *amentos, *imentos, *agens, *logia, *grafia, *ências,
    *ísticas, feito (para|pra|à mão|em), (nascer|pôr) do sol, *ados, *adas, *idos, *idas, *dores, *tores, *doras,
    *eiros, *eiras, *iais, *nais, *icos, *icas, *ivos, *ivas, *istas, *antes, *entes, *ários, *órios, *inhos, *inhas,
    *turas, *anças, *ções, *sões, *áveis, *arias, *tões, *ição, *cção, *aria, a, aba, abas, aberta, abertas, aberto,
    abertos, abril, abrir, academia, academias, acadêmica, acadêmicas, acadêmico*, açaí, aceder, acessar, acesso,
    acessório*, acessos, acidente, acidentes, acompanhar, acordo, acordos, açougue, açougues, adega, adegas,
    adicionais, adicional, adicionar, adulto, adultos, advogado*, aérea, aéreas, aéreo, aéreos, aeroporto*, afastar,
    agência, agências, agenda, agendada, agendadas, agendado*, agendamento*, agendas, agente, agentes, agora, agosto,
    água, águas, ajuda, ajuste*, alarme*, álbu*, alcance, alcances, álcoois, álcool, aleatória, aleatórias, aleatório*,
    alergia, alergias, alerta, alertas, alfândega, alfândegas, alimento*, almoço, almoços, alta, altas, alterar, alto,
    altos, altura, alturas, aluguéis, aluguel, aluno, alunos, amanhã, amanhecer, amarela, amarelas, amarelo*, ambiente,
    ambientes, amigo*, amizade, amizades, amor, amores, ampliar, análise, análises, andamento*, anéis, anel, animada,
    animadas, animado*, animais, animal, anime, animes, aniversário*, ano, anos, antena, antenas, anterior*, antes,
    antiga, antigas, antigo, antigos, anuidade, anuidades, anúncio*, ao, aos, aparelho*, aparência, apartamento*,
    aplicativo*, apólice, apólices, aposentadoria, aposentadorias, apostila, apostilas, app, aprender, aprendizado*,
    aprovada, aprovadas, aprovado*, aproximar, aqui, ar, área, ares, armário*, armazenamento, arquivad*, arquivo*,
    arroz, arte, artes, artesanato, artigo*, artilharia, artilharias, artista*, árvore, árvores, as, assembleia,
    assembleias, assento*, assessor, assessores, assinaturas, assistência, assistências, assistente, assistentes,
    assistida, assistidas, assistido*, assistir, assunto*, ata, atalho, atalhos, atas, até, atendimento, atestado*,
    ativa, ativas, atividade*, ativo, ativos, atleta, atletas, ator, atores, atraso, atrasos, atuais, atual, atualizar,
    áudio, audiolivro*, áudios, auditoria, auditorias, aula, aulas, ausência, ausências, autocarro*, automática,
    automáticas, automático*, automóvéis, automóvel, autor, autores, auxílio*, avaliaç*, avançada, avançadas,
    avançado*, avatar, avatares, ave, aventura, aventuras, aves, avião, aviões, aviso*, azuis, azul, bagagem, bagagens,
    bairro, bairros, baixada, baixadas, baixado*, baixar, baixo, balanço*, bancária, bancárias, bancário*, banco,
    bancos, banda, bandas, banheiro*, bar, barata, baratas, barato, baratos, barco, barcos, barra, barras, base, bases,
    básica, básicas, básico, básicos, basquete, basquetes, batalha, batalhas, bateria, baterias, bebê, bebês, bebida,
    bebidas, beleza, belezas, bem, beneficiário*, benefício*, biblioteca, bicicleta, bicicletas, bilhete*, biografia,
    biografias, biometria, biometrias, bloco, blocos, bloquead*, bola, bolas, boletim, boletins, boleto*, bolo, bolos,
    bolsa, bolsas, bom, bons, bônus, bota, botas, branca, brancas, branco, brancos, brasil, brasileirão, breve, brilho,
    brilhos, brinde, brindes, brinquedo*, busca*, buscar, bússola, bússolas, cabelo, cabelos, cabo, cabos, cadastrada,
    cadastradas, cadastrado*, cadastrais, cadastral, cadastrar, cadastro*, caderno*, cães, café, cafés, caixa, caixas,
    caixinha, caixinhas, calça, calçado*, calças, calculadora, calculadoras, calcular, calendário, calor, calores,
    caloria, calorias, cama, câmara, câmaras, camas, câmbio, câmera*, caminhada, caminhadas, caminhão, caminho*,
    camisa, camisas, camiseta, camisetas, campanha, campanhas, campeonato*, campo, campos, canais, canal, canção,
    cancelada, canceladas, cancelado*, canções, candidato*, candidatura, candidaturas, cantor, cantores, capa, capas,
    capitais, capital, capítulo*, captura, capturas, característica, características, carboidrato*, cardio, carga,
    cargas, cargo, cargos, carne, carnes, carregador, carregadores, carreira, carreiras, carrinho, carro, carros,
    carta, cartão, cartas, cartaz, carteira, carteiras, carteirinha, carteirinhas, cartões, casa, casamento*, casas,
    cashback, cashbacks, caso, casos, catálogo, categoria*, cdb, celular, celulares, cena, cenas, central, centralizar,
    centrar, centro, centros, cereais, cereal, certidão, certidões, certificado*, cerveja, cervejas, cesta, cestas,
    céu, céus, chá, chamadas, chás, chat, chats, chave, chaves, chegada, chegadas, chip, chocolate, chocolates,
    churrasco*, chuva, chuvas, ciclismo*, ciclo, ciclos, ciência, ciências, científica, científicas, científico*,
    cifra, cifras, cima, cinema, cinemas, círculo*, clã, clãs, classe, classes, clássica, clássicas, clássico*,
    classificar, cliente, clientes, clima, clínica, clínicas, clipe, clipes, clube, clubes, cnh, cnpj, cobertura,
    coberturas, cobrança, cobranças, código, códigos, cofre, cofres, cofrinho*, colaborador, colaboradores, colchão,
    colchões, coleç*, colega, colegas, coluna, colunas, com, combo, comboio*, combos, combustívéis, combustível,
    comédia, comédias, comentário*, comerciais, comercial, comércio*, comida*, comissão, comissões, cômodo, cômodos,
    companhia, companhias, comparar, compartilhada, compartilhadas, compartilhado*, compartilhar, compatívéis,
    compatível, completa, completas, completo*, componente, componentes, comprador, compradores, compras, comprovante*,
    comprovativo*, computador, computadores, comum, comunicado*, comunidade*, comuns, concerto*, concurso*,
    condomínio*, conectada, conectadas, conectado*, conexão, conexões, conferir, configuraç*, configurar, confirmada,
    confirmadas, confirmado*, confronto*, congelada, congeladas, congelado*, conhecer, conjunto*, conquista,
    conquistas, conselho*, conserva, conservas, consórcio*, consulta*, consultar, consumo*, conta, contacto*, contador,
    contadores, contas, contato*, conteúdo*, contracheque, contracheques, contratada, contratadas, contratado*,
    contrato*, controle, controles, convênio*, conversa*, cópia, copiar, cópias, cor, cores, corpo, corporativa,
    corporativas, corporativo*, corpos, correio*, corrente, correntes, corretora, corretoras, corrida*, cosmético*,
    cota, cotar, cotas, cotidiano*, cozinha, cozinhas, cpf, credenciada, credenciadas, credenciado*, crédito*, criada,
    criadas, criado, criador, criadores, criados, criança, crianças, criar, cripto, criptomoeda, criptomoedas, criptos,
    cronograma, cronogramas, cronômetro*, cruzeiro*, cuidado*, cuidador, culinária, culinárias, cultura, culturais,
    cultural, culturas, cupão, cupões, cupom, cupons, currículo*, curso*, curtida*, curtido*, custo, custos, da, dado*,
    dança, danças, das, data, datas, de, débito, débitos, definiç*, delivery, dente, dentes, dentista, dentistas,
    dependente, dependentes, depósito*, desafio*, descanso*, descarregar, descoberta, descobertas, descobrir,
    desconto*, descriç*, desde, desejo, desejos, desempenho*, desenho*, desenvolvedor, desenvolvedores, despensa,
    despensas, despertador, despertadores, despesa, despesas, desporto*, destaque*, destino*, detalhe*, devoluç*,
    dezembro, dia, diagnóstico*, diálogo*, diária, diárias, diário, diários, dias, dica, dicas, dicionário*, dieta,
    dietas, difícil, difícis, digitais, digital, dinheiro*, direita, direito*, diretor, diretores, disciplina,
    disciplinas, disco, discos, disponívéis, disponível, dispositivo*, distância, distâncias, dívida, dívidas,
    dividendo*, do, doce, doces, documentário*, documento*, doença, doenças, dólar, doméstica, domésticas, doméstico*,
    domicílio*, domingo, domínio*, dos, dose, doses, drama, dramas, dúvida*, e, economia, econômica, econômicas,
    econômico*, ecrã, ecrãs, edição, edições, editais, edital, editar, editor, editora, editoras, editores, educativa,
    educativas, educativo*, efeito, efeitos, elemento*, elenco, elencos, elétrica, elétricas, elétrico*,
    eletrodoméstico*, eletrônico*, em, embarque, embarques, emblema, emblemas, emergência, emergências, emissora,
    emissoras, emprego*, empresa, empresas, empréstimo*, encomenda, encomendas, encontrar, endereço*, energia,
    energias, enquete, enquetes, ensino, ensinos, entender, entrada, entradas, entre, entrega, entregador,
    entregadores, entregas, entretenimento*, entrevista, entrevistas, enviad*, envio, envios, episódio*, equalizador,
    equalizadores, equipa, equipamento*, equipas, equipe, equipes, erro, erros, escala, escalas, escanear, escola,
    escolar, escolas, escolher, escrever, escritório*, escura, escuras, escuro, escuros, espaço, espaços, espanhol,
    especiais, especial, especialista, especialistas, espelho*, espera, esperas, espetáculo*, esporte*, esportiva,
    esportivas, esportivo*, esquema, esquemas, esquerda, esta, estacionamento*, estadia, estadias, estádio*, estado,
    estados, estante, estantes, estatística*, este, estilo, estilos, estoque, estoques, estrada, estradas, estratégia,
    estratégias, estreia, estreias, estrela, estrelas, estudante, estudantes, estudar, estúdio*, estudo, estudos,
    etapa, etapas, etiqueta, etiquetas, eu, evento*, exame, exames, examinar, excluíd*, exclusiva, exclusivas,
    exclusivo*, exemplo*, exercício*, exibir, expandir, experiência, experiências, explorar, externa, externas,
    externo*, extrato*, fábrica, fábricas, fácil, fácis, faculdade, faculdades, faixa, faixas, falar, fale, falta,
    faltas, família, familiar, famílias, farmácia, farmácias, fase, fases, fatura, faturas, favorecido*, favorita,
    favoritas, favorito*, fazenda, fazendas, fechada, fechadas, fechado*, fechar, feijão, feira, feminina, femininas,
    feminino*, feriado*, férias, ferramenta*, festa, festas, festivais, festival, fevereiro, fgts, ficha, fichas,
    ficheiro*, figurinha, figurinhas, fila, filas, filho, filhos, filiais, filial, filme*, filtrar, filtro*, fim,
    finais, final, finalizada, finalizadas, finalizado*, finança, finanças, financeira, financeiras, financeiro*,
    financiamento*, fins, fipe, fiscais, fiscal, física, físicas, físico, físicos, fixa, fixas, fixo, fixos, flor,
    flores, fluxo, fluxos, fogão, fogões, folha, folhas, fone, fones, fonte, fontes, força, forças, forma, formas,
    formato*, fórmula, formulário*, fórmulas, fornecedor, fornecedores, forno, fornos, forró, fórum, fóruns, foto*,
    fralda, fraldas, francês, franquia, franquias, frase, frases, frequência, frequências, frequente, frequentes,
    fresca, frescas, fresco, frescos, frete, fretes, frio, frios, frota, frotas, fruta, frutas, função, funcionário*,
    funções, fundo, fundos, funk, futebois, futebol, futura, futuras, futuro, futuros, galeria, ganho, ganhos, garagem,
    garagens, garantia, garantias, gás, gasolina, gasolinas, gasto*, gato, gatos, geladeira, geladeiras, gênero*,
    gente, gentes, geral, gerenciar, gerente, gerentes, gerir, gestão, gesto, gestões, gestos, globais, global,
    glossário*, gois, gol, golfe, gospel, governo*, gps, grade, grades, gráfico*, gramática, gramáticas, grande,
    grandes, grátis, gratuita, gratuitas, gratuito*, gravidez, grupo*, guerra, guerras, guia, guias, hábito, hábitos,
    hambúrguer, hambúrgueres, hardware, herói, heróis, higiene, higienes, história, histórias, histórico*, hoje,
    holerite, holerites, homem, homens, hora, horário*, horas, horizontais, horizontal, horóscopo*, horta, hortas,
    hortifrúti, hortifrútis, hospedage*, hóspede, hóspedes, hospitais, hospital, hotéis, hotel, humor, humores, ícone,
    ícones, ida, idade, idades, ideia, ideias, idioma*, igreja, igrejas, ilimitada, ilimitadas, ilimitado*, imagem,
    imagens, imóvéis, imóvel, importante, importantes, imposto*, imprensa, imprensas, impressora, impressoras,
    imprimir, inativa, inativas, inativo*, incidente, incidentes, incluída, incluídas, incluído*, indicador,
    indicadores, índice, índices, individuais, individual, indústria, indústrias, infantil, infantis, informaç*,
    informática, informáticas, informe, informes, infração, infrações, inglês, ingrediente, ingredientes, ingresso*,
    inicial, início, insígnia, insígnias, inss, instrumento*, inteligente, inteligentes, interesse, interesses,
    interface, interfaces, interna, internacionais, internacional, internas, interno*, intervalo*, inventário*,
    inverno*, investimento*, iptu, ipva, ir, irs, item, itens, itinerário*, janeiro, janela, janelas, jantar, jantares,
    jaqueta, jaquetas, jardim, jardins, jazz, jogador, jogadores, jogar, jogo*, joia, joias, jornada, jornadas,
    jornais, jornal, julho, junho, juro, juros, justiça, justiças, laboratório*, lâmpada, lâmpadas, lançamento*,
    lanche, lanches, lanterna, lanternas, lar, laticínio*, laudo, laudos, lavadora, lavadoras, lazer, legais, legal,
    legenda*, legislação, legislações, lei, leilão, leilões, leis, leite, leites, leitor, leitores, leitura, leituras,
    lembrete*, ler, leste, letra*, lição, licença*, lições, lida, lidas, lido, lidos, liga, ligas, limitada, limitadas,
    limitado*, limite, limites, limpeza, limpezas, língua, línguas, linha, linhas, link, links, lista, listas,
    literatura, literaturas, livre, livres, livro*, lixeira, locais, local, localizar, loja*, longa, longas, longe,
    longo, longos, lote, loteria, loterias, lotes, lua, luas, lucro, lucros, lugar, luz, luzes, madeira, madeiras, mãe,
    mães, magia, magias, maio, maior, maiores, mais, mala, malas, manchete, manchetes, manhã, manhãs, manuais, manual,
    manutenção, manutenções, mão, mapa*, maquiagem, maquiagens, máquina, máquinas, maquininha, maquininhas, mar, marca,
    marcador, marcadores, marcas, março, maré, mares, marketing, masculina, masculinas, masculino*, massa, massas,
    matemática, matemáticas, matéria, materiais, material, matérias, matrícula, matrículas, máxima, máximas, maximizar,
    máximo, máximos, medalha, medalhas, média, médias, medicamento*, medicina, medicinas, médico, médicos, medida,
    medidas, medidor, medidores, médio, médios, meia, meias, meio, meios, melhor, melhores, membro*, meme, memes,
    memória, memórias, menção, menções, menina, meninas, menino, meninos, menor, menores, menos, mensage*, mensalidade,
    mensalidades, mentais, mental, mente, mentes, menu, menus, mercado*, mesa, mesas, meses, meta, metas, método,
    métodos, métrica, métricas, metrô, metrôs, microfone, microfones, mídia, mídias, milha, milhas, mim, mínima,
    mínimas, minimizar, mínimo, mínimos, minuto, minutos, missão, missões, mistério*, mochila, mochilas, moda, modelo,
    modelos, modo, módulo, módulos, moeda, moedas, mões, momento*, monitor, monitores, morada, moradas, morador,
    moradores, mostrar, moto, motor, motores, motorista, motoristas, motos, móvéis, móvel, movimento*, mpb, mudar,
    muito, mulher, mulheres, multa, multas, mundiais, mundial, mundo, municipais, municipal, município*, murais, mural,
    músculo*, museu, museus, música*, na, nacionais, nacional, namoro, namoros, nas, naturais, natural, natureza,
    naturezas, navegador, navegadores, navegar, negócio*, nif, nívéis, nível, no, noite, noites, nome, nomes, norma,
    normais, normal, normas, norte, nós, nossa, nossas, nosso, nossos, nota, notas, notícia*, notificaç*, noturna,
    noturnas, noturno*, nova, novas, novela, novelas, novembro, novo, novos, número, números, nutricionais,
    nutricional, nuvem, nuvens, o, objetivo*, objeto, objetos, obra, obras, obrigatória, obrigatórias, obrigatório*,
    ocorrência, ocorrências, óculos, oculta, ocultas, oculto, ocultos, oeste, ofensiva, ofensivas, oferta, ofertas,
    oficiais, oficial, oficina, oficinas, olhar, olho, olhos, onda, ondas, ônibus, online, ontem, opç*, operadora,
    operadoras, opinião, opiniões, oração, orações, orçamento*, ordem, ordenar, ordens, origem, origens, originais,
    original, os, ouro, ouros, outlet, outono, outonos, outra, outras, outro, outros, outubro, ouvida, ouvidas, ouvido,
    ouvidos, ouvir, ovo, ovos, paciente, pacientes, pacote, pacotes, padaria, padarias, padrão, padrões, pães,
    pagamento*, página*, pagode, pai, painéis, painel, pais, paisagem, paisagens, países, palavra, palavras, pão,
    papéis, papel, papelaria, papelarias, para, parada, paradas, parceiro*, parcela, parcelas, parceria, parcerias,
    parciais, parcial, parque, parques, parte, partes, participante, participantes, particular, partida, partidas,
    partilhar, passada, passadas, passado*, passage*, passaporte, passaportes, passeio*, passo, passos, pasta, pastas,
    pastéis, pastel, patrimônio*, pausa, pausar, pausas, peça, peças, pedágio*, pedido*, peixe, peixes, pela, pele,
    peles, pelo, pendente, pendentes, pensão, pensões, pequena, pequenas, pequeno*, perdida, perdidas, perdido*,
    perfil, perfis, perfume, perfumes, pergunta, perguntas, período*, permissão, permissões, permitida, permitidas,
    permitido*, personagem, personagens, personalizada, personalizadas, personalizado*, personalizar, perto, pesca,
    pescas, peso, pesos, pesquisa, pesquisar, pesquisas, pessoa*, pet, pets, piada, piadas, piano, pianos, pilates,
    piloto, pilotos, pin, pintura, pinturas, piscina, piscinas, pista, pistas, pix, pizza, pizzas, placa, placar,
    placares, placas, planejar, planeta, planetas, planilha, planilhas, plano*, planta, plantão, plantas, plantões,
    plástico*, plataforma, plataformas, playlist, playlists, podcast, podcasts, poema, poemas, pões, poesia, poesias,
    política*, ponto*, pop, popular, populares, por, portais, portal, portaria, portarias, portfólio*, portugal,
    português, posição, posições, posto, postos, poupança, poupanças, pousada, pousadas, pra, praia, praias, prática,
    praticar, práticas, prato, pratos, prazo, prazos, preço*, prédio, prédios, prefeitura, prefeituras, preferência*,
    preferida, preferidas, preferido*, prêmio, prêmios, presença, presenças, presente, presentes, pressão, pressões,
    preta, pretas, preto, pretos, previdência, previdências, previsão, previsões, primavera, primaveras, primeira,
    primeiras, primeiro*, principal, privada, privadas, privado*, problema, problemas, processo*, procurar, produto*,
    professor, professores, profissionais, profissional, programa, programada, programadas, programado*, programas,
    progresso, projeto*, promoç*, prontuário*, proposta, propostas, própria, próprias, proprietário*, próprio*,
    proteção, proteções, proteína, proteínas, protocolo*, prova, provas, provento*, próxim*, pública, publicaç*,
    públicas, público*, qr, quadra, quadras, quadrinho*, quadro, quadros, qualidade, qualquer, quarta, quarto, quartos,
    queijo, queijos, questão, questionário*, questões, quilômetro*, quinta, radar, radares, rádio, rádios, ramo, ramos,
    ranking, rankings, rap, rápida, rápidas, rápido, rápidos, rascunho*, rastreamento*, rastrear, rastreio*, realizada,
    realizadas, realizado*, recado, recados, recarga, recargas, recebida, recebidas, recebido*, receita*, recente*,
    recentralizar, recibo*, recolher, recomendada, recomendadas, recomendado*, recompensa, recompensas, recorde,
    recordes, recorrente, recorrentes, recurso*, rede, redes, reduzir, reembolso*, refeição, refeições, região,
    regiões, regionais, regional, registo*, registro*, regra, regras, regulamento*, relacionada, relacionadas,
    relacionado*, relatório*, relevante, relevantes, religião, religiões, relógio*, remédio*, remetente, remetentes,
    remota, remotas, remoto, remotos, renda, rendas, rendimento*, repositório*, reprodução, reproduções, reproduzir,
    requisito*, resenha, resenhas, reserva, reservas, residenciais, residencial, resposta, respostas, restaurante*,
    resultado*, resumo, retomar, retroceder, reunião, reuniões, rever, revisão, revisar, revisões, revista, revistas,
    rio, rios, risco, riscos, ritmo, ritmos, roaming, rock, rodada, rodadas, rodízio*, rodovia, rodoviária,
    rodoviárias, rodovias, romance, romances, romântica, românticas, romântico*, rota, rotas, roteiro*, rotina,
    rotinas, roupa*, rua, ruas, rurais, rural, sábado, saber, sabor, sabores, sacola, saída, saídas, sala, salada,
    saladas, salão, salário*, salas, saldo*, salmo, salmos, salões, salvo*, samba, sandália, sandálias, sapato,
    sapatos, satélite, satélites, saudávéis, saudável, saúde, seção, secção, secções, seções, secreta, secretas,
    secreto*, seguidor*, segunda, segundas, segundo*, seguradora, seguradoras, segurança, seguro*, seleção, selecionar,
    seleções, selo, selos, semana*, sempre, senha*, sensor, sensores, sequência, sequências, série*, sertanejo,
    serviço*, servidor, servidores, sessão, sessões, setembro, setor, setores, seu, sexta, show, shows, signo, signos,
    silenciada, silenciadas, silenciado*, símbolo*, similar, simples, simulado*, simular, sinais, sinal, sinistro*,
    sinopse, sinopses, sintoma, sintomas, sistema, sistemas, site, sites, só, sobremesa, sobremesas, sociais, social,
    sócio, sócios, sofá, sofás, software, sois, sol, solar, solares, solicitaç*, som, sono, sopa, sopas, sorteio*,
    sorvete, sorvetes, status, streaming, sua, sucesso*, suco, sucos, sugerida, sugeridas, sugerido*, sugestão,
    sugestões, sul, sumário*, superior, superiores, supermercado*, suporte, sus, sushi, suspense, tabela, tabelas,
    tamanho*, tapete, tapetes, tarde, tardes, tarefa*, tarifa, tarifas, taxa, taxas, táxi, táxis, teatro, teatros,
    teclado*, técnica, técnicas, técnico*, tecnologia, tela, telefone, telefones, televisão, televisões, tema, temas,
    temperatura, temperaturas, tempo, temporada*, temporária, temporárias, temporário*, temporizador, temporizadores,
    tendência, tendências, tênis, tentar, teoria, teorias, terça, terminais, terminal, termostato*, terra, terras,
    terreno*, terror, terrores, tesouro*, texto, textos, time, times, tipo, tipos, titular, título, títulos, tocada,
    tocadas, tocado, tocados, tocar, toda, todas, todo, todos, tópico, tópicos, toque, toques, torneio*, torta, tortas,
    trabalho*, tradicionais, tradicional, tradutor, tradutores, traduzir, tráfego*, trailer, traileres, trajeto*,
    transaç*, transferência*, trânsito*, transmissão, transmissões, transporte, transportes, trecho, trechos, treinar,
    treino*, trem, trens, trilha, trilhas, trimestre, trimestres, troca, trocar, trocas, troféu, troféus, tudo,
    turismo*, turística, turísticas, turístico*, turma, turmas, turno, turnos, tutoriais, tutorial, tv, últim*, um,
    uma, umidade, umidades, única, únicas, único, únicos, urbana, urbanas, urbano, urbanos, urgência, urgências,
    urgente, urgentes, usada, usadas, usado, usados, uso, usos, usuário*, utilizador, utilizadores, vacina, vacinas,
    vaga*, vale, vales, valor, valores, vantagem, vantagens, varanda, varandas, varejo, varejos, variávéis, variável,
    vegana, veganas, vegano, veganos, vegetariana, vegetarianas, vegetariano*, veículo*, vela, velas, vencida,
    vencidas, vencido*, vencimento*, venda, vendas, vendedor, vendedores, vendida, vendidas, vendido*, vento, ventos,
    ver, verão, verbo, verbos, verde, verdes, verdura, verduras, verificada, verificadas, verificado*, vermelha,
    vermelhas, vermelho*, verões, versão, versículo*, verticais, vertical, vestido*, vestuário*, via, viage*, viajante,
    viajantes, vias, vida, vidas, vídeo*, vinculada, vinculadas, vinculado*, vinho, vinhos, violão, violões, virtuais,
    virtual, visão, visita, visitada, visitadas, visitado*, visitante, visitantes, visitar, visitas, visões, vista,
    vistas, visto, vistos, visuais, visual, visualizar, vitamina, vitaminas, vitrine, vitrines, vizinho*, vocabulário*,
    você, vocês, vôlei, vôleis, volta, voltar, volume, volumes, voo*, voz, vozes, web, wifi, xadrez, zona, zonas,
    classificação,
    há (0|um|uma|alguns|poucos) (segundo|segundos|minuto|minutos|hora|horas|dia|dias|semana|semanas|mês|meses|ano|anos|min|h),
    (0|um|uma) (segundos|minuto|minutos|hora|horas|dia|dias|semana|semanas|mês|meses|ano|anos) atrás, agora mesmo,
    data (de|da|do) (envio|submissão|atualização|criação|modificação|publicação|fechamento|entrega|vencimento|início),
    (isenção|exoneração) de responsabilidade, (registro|registo) de (bloqueios|eliminações|alterações),
    páginas afluentes, (atribuído|atribuídas|atribuídos) a mim, (link|ligação) permanente, bloqueios, alterações,
    mudanças, contribuições, discussão, redirecionamentos, marcos, chamados, subtarefas, subprojetos, responsável,
    prioridade, taxonomia, extensões, rascunhos, ações, ferramentas, oportunidades, armazéns, contabilidade, cotações,
    atributos, repositórios, observadores, vigiadas, atualizado, atualizada, modificado, modificada, renomear,
    administrar
  topic: (frequentes|recentes|pendentes|anteriores|realizados|realizadas|agendados|agendadas)$
  navigation: seta, aba, voltar, início, fechar, configurações, buscar, navegação, separador
  icon_name: ^(imagem|ícone|botão|sem rótulo|sem marcador)$, ^(imagem|ícone|botão)$
  password_field: ^(repetir|confirmar|nova|) senha$

system:
  loading: ^carregando$, ^a carregar$, ^(por favor|) aguarde$, ^um momento$
  seconds: 0 (seg|segundo|segundos)
  grant: ^permitir$, ^durante o uso do app$
  deny: ^negar$, ^recusar$, ^não permitir$
  install: ^instalar$
  continue_install: ^continuar (a|) instalação$, ^continuar instalando$
  install_warning: instalar (mesmo assim|assim mesmo), app (nocivo|perigoso|bloqueado)
  do_not_send: ^não enviar$
  uninstall: ^desinstalar$
  buy: ^comprar (agora|)$
  cancel: ^cancelar$
  cancel_download: ^cancelar (este|o|) download$
  downloading: ^pendente$, ^(fazendo o download|baixando|instalando)$, ^aguardando
  skip: ^pular$, ^ignorar$, ^agora não$, ^não obrigado$
  account_setup: ^(concluir|conclua) (a|) configuração da conta$
  payment_option: (forma|opção|método) de pagamento, cartão de (crédito|débito), resgatar código
  store_section: >-
    ^sobre este (app|jogo)$, ^novidades$, ^segurança dos dados$, ^patrocinado$, ^anúncio$, ^anúncios$,
    ^sugestões para você$, ^(apps|jogos) (semelhantes|similares)$
  no_space: espaço (de armazenamento|) insuficiente, não há espaço, ^liberar espaço$
  wrong_country: não está disponível (no|em) seu país
  incompatible: >-
    dispositivo não é compatível, não (é compatível com o|está disponível para o|está disponível para) seu dispositivo
  not_found: item não encontrado
  offline: ^você está (off line|offline)$, ^sem conexão (com a|de|à) internet$
  authentication: autenticação (é|) (necessária|obrigatória)

phrases:
  search_term: de
  postcode: "01001000"
  city: Lisboa
  name: Exemplo
