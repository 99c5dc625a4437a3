window.__ModuleLoader__.load({id:"dsh-llm-acp",factory(require){
"use strict";var plugin=(()=>{var Je=Object.defineProperty;var xr=Object.getOwnPropertyDescriptor;var Sr=Object.getOwnPropertyNames;var kr=Object.prototype.hasOwnProperty;var he=(s=>typeof require<"u"?require:typeof Proxy<"u"?new Proxy(s,{get:(t,e)=>(typeof require<"u"?require:t)[e]}):s)(function(s){if(typeof require<"u")return require.apply(this,arguments);throw Error('Dynamic require of "'+s+'" is not supported')});var _r=(s,t)=>{for(var e in t)Je(s,e,{get:t[e],enumerable:!0})},Ar=(s,t,e,r)=>{if(t&&typeof t=="object"||typeof t=="function")for(let i of Sr(t))!kr.call(s,i)&&i!==e&&Je(s,i,{get:()=>t[i],enumerable:!(r=xr(t,i))||r.enumerable});return s};var Tr=s=>Ar(Je({},"__esModule",{value:!0}),s);var us={};_r(us,{apply:()=>hs,inject:()=>ms});var ut="/llm-acp";var Cr={servers:[],installs:[],notices:[],presets:[]};function ft(s){return{subscribe(t){let e=()=>{let{snapshot:r,problem:i}=s,o=r?.state??Cr;i!==void 0?t({...o,notices:[{kind:"disconnected",message:i}]}):r&&t(o)};return e(),s.subscribe(e)},catalog:t=>s.call("catalog",t),addAgent:(t,e)=>s.call("addAgent",{agentId:t,...e}),cancelInstall:t=>s.call("cancelInstall",{agentId:t}),addCommand:t=>s.call("addCommand",t),edit:(t,e,r)=>s.call("edit",{serverId:t,edit:e,revision:r}),update:t=>s.call("update",{serverId:t}),remove:t=>s.call("remove",{serverId:t}),start:t=>s.call("start",{serverId:t}),restart:t=>s.call("restart",{serverId:t}),test:(t,e)=>s.call("test",{serverId:t,...e}),signIn:(t,e)=>s.call("signIn",{serverId:t,methodId:e}),signOut:t=>s.call("signOut",{serverId:t}),traffic:t=>s.call("traffic",{serverId:t})}}function gt({name:s,poll:t,onNews:e,signal:r}){let i=new BroadcastChannel(s);i.addEventListener("message",({data:a})=>e(a)),r.addEventListener("abort",()=>i.close());async function o(){for(let a=await t();!r.aborted;a=await t())i.postMessage(a),e(a)}("locks"in navigator?navigator.locks.request(s,{signal:r},o):o()).catch(a=>r.aborted||console.error(a))}var Er=500,Rr=1e4,_e=class{constructor(t){this.#e=new Set;this.#t=0;this.subscribe=t=>(this.#e.add(t),this.#s??=this.#d(),()=>{this.#e.delete(t),queueMicrotask(()=>this.#e.size===0&&this.close())});this.#r=t}#r;#e;#s;#i;#t;async call(t,e){let r=await this.#o(t,e);for(;"job"in r;)await this.#l(r.job),r=await this.#o("collect",{job:r.job});if("error"in r)throw Object.assign(new Error(r.error.message),{code:r.error.code});return r.value}close(){this.#s?.abort(),this.#s=void 0}async#o(t,e){let{outcome:r,snapshot:i}=await this.#r(t,e);return this.#a({snapshot:i}),r}#l(t){return new Promise(e=>{let r=()=>{this.snapshot?.runningJobs.includes(t)||(i(),e())},i=this.subscribe(r);r()})}#d(){let t=new AbortController,{signal:e}=t,r=i=>{e.aborted||this.#a(i)};return gt({name:"dsh-llm-acp",signal:e,poll:()=>this.#c(e),onNews:r}),this.#n({},e).then(r),t}async#c(t){this.#t>0&&await new Promise(i=>setTimeout(i,this.#t));let e=await this.#n({seen:this.#i},t),r="problem"in e;return this.#i=r?void 0:{run:e.snapshot.run,version:e.snapshot.version},this.#t=r&&!t.aborted?Math.min(this.#t*2||Er,Rr):0,e}#n(t,e){return this.#r("watch",t,e).then(({snapshot:r})=>({snapshot:r}),r=>({problem:r instanceof Error?r.message:String(r)}))}#a(t){if("problem"in t)this.problem=t.problem;else{let{run:e,version:r}=t.snapshot,i=e!==this.snapshot?.run||r>this.snapshot.version;if(!i&&this.problem===void 0)return;i&&(this.snapshot=t.snapshot),this.problem=void 0}for(let e of this.#e)e()}};function vt(s){let t=new _e(async(r,i,o)=>{let n=await s.connection.rpc.call(ut,r,i,o).catch(a=>{let l="Check that dsh is running, and that this page was opened at its localhost address.";throw new Error(`dsh did not answer (${a instanceof Error?a.message:String(a)}). ${l}`)});if(!n.ok)throw new Error(n.error.message);return n.value});s.effect(()=>()=>t.close());let e=()=>s.locale.getLocale().active.startsWith("zh")?"zh":"en";return{context:s,link:t,backend:ft(t),locale:e}}var Ae=globalThis,Te=Ae.ShadowRoot&&(Ae.ShadyCSS===void 0||Ae.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,Qe=Symbol(),yt=new WeakMap,ue=class{constructor(t,e,r){if(this._$cssResult$=!0,r!==Qe)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=t,this.t=e}get styleSheet(){let t=this.o,e=this.t;if(Te&&t===void 0){let r=e!==void 0&&e.length===1;r&&(t=yt.get(e)),t===void 0&&((this.o=t=new CSSStyleSheet).replaceSync(this.cssText),r&&yt.set(e,t))}return t}toString(){return this.cssText}},bt=s=>new ue(typeof s=="string"?s:s+"",void 0,Qe),$=(s,...t)=>{let e=s.length===1?s[0]:t.reduce((r,i,o)=>r+(n=>{if(n._$cssResult$===!0)return n.cssText;if(typeof n=="number")return n;throw Error("Value passed to 'css' function must be a 'css' function result: "+n+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(i)+s[o+1],s[0]);return new ue(e,s,Qe)},wt=(s,t)=>{if(Te)s.adoptedStyleSheets=t.map(e=>e instanceof CSSStyleSheet?e:e.styleSheet);else for(let e of t){let r=document.createElement("style"),i=Ae.litNonce;i!==void 0&&r.setAttribute("nonce",i),r.textContent=e.cssText,s.appendChild(r)}},Xe=Te?s=>s:s=>s instanceof CSSStyleSheet?(t=>{let e="";for(let r of t.cssRules)e+=r.cssText;return bt(e)})(s):s;var{is:Mr,defineProperty:Ir,getOwnPropertyDescriptor:Pr,getOwnPropertyNames:Lr,getOwnPropertySymbols:Or,getPrototypeOf:Nr}=Object,Ce=globalThis,$t=Ce.trustedTypes,Hr=$t?$t.emptyScript:"",Ur=Ce.reactiveElementPolyfillSupport,fe=(s,t)=>s,Ye={toAttribute(s,t){switch(t){case Boolean:s=s?Hr:null;break;case Object:case Array:s=s==null?s:JSON.stringify(s)}return s},fromAttribute(s,t){let e=s;switch(t){case Boolean:e=s!==null;break;case Number:e=s===null?null:Number(s);break;case Object:case Array:try{e=JSON.parse(s)}catch{e=null}}return e}},St=(s,t)=>!Mr(s,t),xt={attribute:!0,type:String,converter:Ye,reflect:!1,useDefault:!1,hasChanged:St};Symbol.metadata??=Symbol("metadata"),Ce.litPropertyMetadata??=new WeakMap;var R=class extends HTMLElement{static addInitializer(t){this._$Ei(),(this.l??=[]).push(t)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(t,e=xt){if(e.state&&(e.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(t)&&((e=Object.create(e)).wrapped=!0),this.elementProperties.set(t,e),!e.noAccessor){let r=Symbol(),i=this.getPropertyDescriptor(t,r,e);i!==void 0&&Ir(this.prototype,t,i)}}static getPropertyDescriptor(t,e,r){let{get:i,set:o}=Pr(this.prototype,t)??{get(){return this[e]},set(n){this[e]=n}};return{get:i,set(n){let a=i?.call(this);o?.call(this,n),this.requestUpdate(t,a,r)},configurable:!0,enumerable:!0}}static getPropertyOptions(t){return this.elementProperties.get(t)??xt}static _$Ei(){if(this.hasOwnProperty(fe("elementProperties")))return;let t=Nr(this);t.finalize(),t.l!==void 0&&(this.l=[...t.l]),this.elementProperties=new Map(t.elementProperties)}static finalize(){if(this.hasOwnProperty(fe("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(fe("properties"))){let e=this.properties,r=[...Lr(e),...Or(e)];for(let i of r)this.createProperty(i,e[i])}let t=this[Symbol.metadata];if(t!==null){let e=litPropertyMetadata.get(t);if(e!==void 0)for(let[r,i]of e)this.elementProperties.set(r,i)}this._$Eh=new Map;for(let[e,r]of this.elementProperties){let i=this._$Eu(e,r);i!==void 0&&this._$Eh.set(i,e)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(t){let e=[];if(Array.isArray(t)){let r=new Set(t.flat(1/0).reverse());for(let i of r)e.unshift(Xe(i))}else t!==void 0&&e.push(Xe(t));return e}static _$Eu(t,e){let r=e.attribute;return r===!1?void 0:typeof r=="string"?r:typeof t=="string"?t.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(t=>this.enableUpdating=t),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(t=>t(this))}addController(t){(this._$EO??=new Set).add(t),this.renderRoot!==void 0&&this.isConnected&&t.hostConnected?.()}removeController(t){this._$EO?.delete(t)}_$E_(){let t=new Map,e=this.constructor.elementProperties;for(let r of e.keys())this.hasOwnProperty(r)&&(t.set(r,this[r]),delete this[r]);t.size>0&&(this._$Ep=t)}createRenderRoot(){let t=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return wt(t,this.constructor.elementStyles),t}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(t=>t.hostConnected?.())}enableUpdating(t){}disconnectedCallback(){this._$EO?.forEach(t=>t.hostDisconnected?.())}attributeChangedCallback(t,e,r){this._$AK(t,r)}_$ET(t,e){let r=this.constructor.elementProperties.get(t),i=this.constructor._$Eu(t,r);if(i!==void 0&&r.reflect===!0){let o=(r.converter?.toAttribute!==void 0?r.converter:Ye).toAttribute(e,r.type);this._$Em=t,o==null?this.removeAttribute(i):this.setAttribute(i,o),this._$Em=null}}_$AK(t,e){let r=this.constructor,i=r._$Eh.get(t);if(i!==void 0&&this._$Em!==i){let o=r.getPropertyOptions(i),n=typeof o.converter=="function"?{fromAttribute:o.converter}:o.converter?.fromAttribute!==void 0?o.converter:Ye;this._$Em=i;let a=n.fromAttribute(e,o.type);this[i]=a??this._$Ej?.get(i)??a,this._$Em=null}}requestUpdate(t,e,r,i=!1,o){if(t!==void 0){let n=this.constructor;if(i===!1&&(o=this[t]),r??=n.getPropertyOptions(t),!((r.hasChanged??St)(o,e)||r.useDefault&&r.reflect&&o===this._$Ej?.get(t)&&!this.hasAttribute(n._$Eu(t,r))))return;this.C(t,e,r)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(t,e,{useDefault:r,reflect:i,wrapped:o},n){r&&!(this._$Ej??=new Map).has(t)&&(this._$Ej.set(t,n??e??this[t]),o!==!0||n!==void 0)||(this._$AL.has(t)||(this.hasUpdated||r||(e=void 0),this._$AL.set(t,e)),i===!0&&this._$Em!==t&&(this._$Eq??=new Set).add(t))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(e){Promise.reject(e)}let t=this.scheduleUpdate();return t!=null&&await t,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[i,o]of this._$Ep)this[i]=o;this._$Ep=void 0}let r=this.constructor.elementProperties;if(r.size>0)for(let[i,o]of r){let{wrapped:n}=o,a=this[i];n!==!0||this._$AL.has(i)||a===void 0||this.C(i,void 0,o,a)}}let t=!1,e=this._$AL;try{t=this.shouldUpdate(e),t?(this.willUpdate(e),this._$EO?.forEach(r=>r.hostUpdate?.()),this.update(e)):this._$EM()}catch(r){throw t=!1,this._$EM(),r}t&&this._$AE(e)}willUpdate(t){}_$AE(t){this._$EO?.forEach(e=>e.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(t)),this.updated(t)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(t){return!0}update(t){this._$Eq&&=this._$Eq.forEach(e=>this._$ET(e,this[e])),this._$EM()}updated(t){}firstUpdated(t){}};R.elementStyles=[],R.shadowRootOptions={mode:"open"},R[fe("elementProperties")]=new Map,R[fe("finalized")]=new Map,Ur?.({ReactiveElement:R}),(Ce.reactiveElementVersions??=[]).push("2.1.2");var et=globalThis,kt=s=>s,Ee=et.trustedTypes,_t=Ee?Ee.createPolicy("lit-html",{createHTML:s=>s}):void 0,tt="$lit$",M=`lit$${Math.random().toFixed(9).slice(2)}$`,rt="?"+M,Dr=`<${rt}>`,q=document,ve=()=>q.createComment(""),ye=s=>s===null||typeof s!="object"&&typeof s!="function",st=Array.isArray,Mt=s=>st(s)||typeof s?.[Symbol.iterator]=="function",Ze=`[ 	
\f\r]`,ge=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,At=/-->/g,Tt=/>/g,V=RegExp(`>|${Ze}(?:([^\\s"'>=/]+)(${Ze}*=${Ze}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Ct=/'/g,Et=/"/g,It=/^(?:script|style|textarea|title)$/i,it=s=>(t,...e)=>({_$litType$:s,strings:t,values:e}),d=it(1),Es=it(2),Rs=it(3),_=Symbol.for("lit-noChange"),c=Symbol.for("lit-nothing"),Rt=new WeakMap,B=q.createTreeWalker(q,129);function Pt(s,t){if(!st(s)||!s.hasOwnProperty("raw"))throw Error("invalid template strings array");return _t!==void 0?_t.createHTML(t):t}var Lt=(s,t)=>{let e=s.length-1,r=[],i,o=t===2?"<svg>":t===3?"<math>":"",n=ge;for(let a=0;a<e;a++){let l=s[a],f,u,p=-1,m=0;for(;m<l.length&&(n.lastIndex=m,u=n.exec(l),u!==null);)m=n.lastIndex,n===ge?u[1]==="!--"?n=At:u[1]!==void 0?n=Tt:u[2]!==void 0?(It.test(u[2])&&(i=RegExp("</"+u[2],"g")),n=V):u[3]!==void 0&&(n=V):n===V?u[0]===">"?(n=i??ge,p=-1):u[1]===void 0?p=-2:(p=n.lastIndex-u[2].length,f=u[1],n=u[3]===void 0?V:u[3]==='"'?Et:Ct):n===Et||n===Ct?n=V:n===At||n===Tt?n=ge:(n=V,i=void 0);let h=n===V&&s[a+1].startsWith("/>")?" ":"";o+=n===ge?l+Dr:p>=0?(r.push(f),l.slice(0,p)+tt+l.slice(p)+M+h):l+M+(p===-2?a:h)}return[Pt(s,o+(s[e]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),r]},be=class s{constructor({strings:t,_$litType$:e},r){let i;this.parts=[];let o=0,n=0,a=t.length-1,l=this.parts,[f,u]=Lt(t,e);if(this.el=s.createElement(f,r),B.currentNode=this.el.content,e===2||e===3){let p=this.el.content.firstChild;p.replaceWith(...p.childNodes)}for(;(i=B.nextNode())!==null&&l.length<a;){if(i.nodeType===1){if(i.hasAttributes())for(let p of i.getAttributeNames())if(p.endsWith(tt)){let m=u[n++],h=i.getAttribute(p).split(M),v=/([.?@])?(.*)/.exec(m);l.push({type:1,index:o,name:v[2],strings:h,ctor:v[1]==="."?Me:v[1]==="?"?Ie:v[1]==="@"?Pe:z}),i.removeAttribute(p)}else p.startsWith(M)&&(l.push({type:6,index:o}),i.removeAttribute(p));if(It.test(i.tagName)){let p=i.textContent.split(M),m=p.length-1;if(m>0){i.textContent=Ee?Ee.emptyScript:"";for(let h=0;h<m;h++)i.append(p[h],ve()),B.nextNode(),l.push({type:2,index:++o});i.append(p[m],ve())}}}else if(i.nodeType===8)if(i.data===rt)l.push({type:2,index:o});else{let p=-1;for(;(p=i.data.indexOf(M,p+1))!==-1;)l.push({type:7,index:o}),p+=M.length-1}o++}}static createElement(t,e){let r=q.createElement("template");return r.innerHTML=t,r}};function j(s,t,e=s,r){if(t===_)return t;let i=r!==void 0?e._$Co?.[r]:e._$Cl,o=ye(t)?void 0:t._$litDirective$;return i?.constructor!==o&&(i?._$AO?.(!1),o===void 0?i=void 0:(i=new o(s),i._$AT(s,e,r)),r!==void 0?(e._$Co??=[])[r]=i:e._$Cl=i),i!==void 0&&(t=j(s,i._$AS(s,t.values),i,r)),t}var Re=class{constructor(t,e){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=e}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:e},parts:r}=this._$AD,i=(t?.creationScope??q).importNode(e,!0);B.currentNode=i;let o=B.nextNode(),n=0,a=0,l=r[0];for(;l!==void 0;){if(n===l.index){let f;l.type===2?f=new Q(o,o.nextSibling,this,t):l.type===1?f=new l.ctor(o,l.name,l.strings,this,t):l.type===6&&(f=new Le(o,this,t)),this._$AV.push(f),l=r[++a]}n!==l?.index&&(o=B.nextNode(),n++)}return B.currentNode=q,i}p(t){let e=0;for(let r of this._$AV)r!==void 0&&(r.strings!==void 0?(r._$AI(t,r,e),e+=r.strings.length-2):r._$AI(t[e])),e++}},Q=class s{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,e,r,i){this.type=2,this._$AH=c,this._$AN=void 0,this._$AA=t,this._$AB=e,this._$AM=r,this.options=i,this._$Cv=i?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,e=this._$AM;return e!==void 0&&t?.nodeType===11&&(t=e.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,e=this){t=j(this,t,e),ye(t)?t===c||t==null||t===""?(this._$AH!==c&&this._$AR(),this._$AH=c):t!==this._$AH&&t!==_&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):Mt(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==c&&ye(this._$AH)?this._$AA.nextSibling.data=t:this.T(q.createTextNode(t)),this._$AH=t}$(t){let{values:e,_$litType$:r}=t,i=typeof r=="number"?this._$AC(t):(r.el===void 0&&(r.el=be.createElement(Pt(r.h,r.h[0]),this.options)),r);if(this._$AH?._$AD===i)this._$AH.p(e);else{let o=new Re(i,this),n=o.u(this.options);o.p(e),this.T(n),this._$AH=o}}_$AC(t){let e=Rt.get(t.strings);return e===void 0&&Rt.set(t.strings,e=new be(t)),e}k(t){st(this._$AH)||(this._$AH=[],this._$AR());let e=this._$AH,r,i=0;for(let o of t)i===e.length?e.push(r=new s(this.O(ve()),this.O(ve()),this,this.options)):r=e[i],r._$AI(o),i++;i<e.length&&(this._$AR(r&&r._$AB.nextSibling,i),e.length=i)}_$AR(t=this._$AA.nextSibling,e){for(this._$AP?.(!1,!0,e);t!==this._$AB;){let r=kt(t).nextSibling;kt(t).remove(),t=r}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},z=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,e,r,i,o){this.type=1,this._$AH=c,this._$AN=void 0,this.element=t,this.name=e,this._$AM=i,this.options=o,r.length>2||r[0]!==""||r[1]!==""?(this._$AH=Array(r.length-1).fill(new String),this.strings=r):this._$AH=c}_$AI(t,e=this,r,i){let o=this.strings,n=!1;if(o===void 0)t=j(this,t,e,0),n=!ye(t)||t!==this._$AH&&t!==_,n&&(this._$AH=t);else{let a=t,l,f;for(t=o[0],l=0;l<o.length-1;l++)f=j(this,a[r+l],e,l),f===_&&(f=this._$AH[l]),n||=!ye(f)||f!==this._$AH[l],f===c?t=c:t!==c&&(t+=(f??"")+o[l+1]),this._$AH[l]=f}n&&!i&&this.j(t)}j(t){t===c?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},Me=class extends z{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===c?void 0:t}},Ie=class extends z{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==c)}},Pe=class extends z{constructor(t,e,r,i,o){super(t,e,r,i,o),this.type=5}_$AI(t,e=this){if((t=j(this,t,e,0)??c)===_)return;let r=this._$AH,i=t===c&&r!==c||t.capture!==r.capture||t.once!==r.once||t.passive!==r.passive,o=t!==c&&(r===c||i);i&&this.element.removeEventListener(this.name,this,r),o&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},Le=class{constructor(t,e,r){this.element=t,this.type=6,this._$AN=void 0,this._$AM=e,this.options=r}get _$AU(){return this._$AM._$AU}_$AI(t){j(this,t)}},Ot={M:tt,P:M,A:rt,C:1,L:Lt,R:Re,D:Mt,V:j,I:Q,H:z,N:Ie,U:Pe,B:Me,F:Le},Fr=et.litHtmlPolyfillSupport;Fr?.(be,Q),(et.litHtmlVersions??=[]).push("3.3.3");var Nt=(s,t,e)=>{let r=e?.renderBefore??t,i=r._$litPart$;if(i===void 0){let o=e?.renderBefore??null;r._$litPart$=i=new Q(t.insertBefore(ve(),o),o,void 0,e??{})}return i._$AI(s),i};var ot=globalThis,O=class extends R{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let t=super.createRenderRoot();return this.renderOptions.renderBefore??=t.firstChild,t}update(t){let e=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(t),this._$Do=Nt(e,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return _}};O._$litElement$=!0,O.finalized=!0,ot.litElementHydrateSupport?.({LitElement:O});var Vr=ot.litElementPolyfillSupport;Vr?.({LitElement:O});(ot.litElementVersions??=[]).push("4.2.2");var Ht={title:"ACP Servers",intro:"Use a coding agent as a model. Each server appears in the model picker.",loading:"Loading…",cancel:"Cancel",retry:"Try again",refresh:"Refresh",copy:"Copy",copied:"Copied",copyFailed:"Could not copy. Select the text instead.",removeItem:"Remove {name}","notice.settings":"Some settings were not understood. Correct them in the configuration file.","notice.feature-off":"A feature is turned off","notice.unsupported-host":"ACP agents cannot run on this host","notice.disconnected":"Not connected. This page reconnects by itself.",servers:"My servers","servers.empty":"No servers yet","servers.emptyHint":"Pick an agent from the registry, or add one that you already have.","servers.browse":"Add from the registry","servers.custom":"Add a custom agent","custom.title":"Custom agent","custom.hint":"The command that starts the agent in ACP mode. It runs without a shell.","custom.optional":"Optional",add:"Add",addAgent:"Add {name}",addFailed:"Could not add the agent",registry:"Registry","registry.search":"Search agents","registry.failed":"Could not load the registry","registry.cache":"The registry cannot be reached. This is the list from the last visit.","registry.built-in":"The registry cannot be reached. These are a few well-known agents.","registry.noMatch":"No agent matches “{query}”.","registry.empty":"The registry lists no agents.","registry.added":"Added","registry.manage":"Manage","registry.manageAgent":"Manage {name}","registry.website":"Website","registry.websiteOf":"Website of {name}","registry.needs-program":"Needs {program}, which is not installed. Install {source}, then refresh.","registry.no-build":"No build for this platform ({platform}).",install:"Download and add","install.from":"This agent is a program, downloaded from:","install.checksum":"The download is checked against the registry's checksum.","install.noChecksum":"The registry gives no checksum, so the download cannot be verified.","install.libcMismatch":"This system uses musl and the build is not marked for it, so it may not start.","install.existing":"A program of the same name is installed. Use it only if it is this agent:","install.useExisting":"Use the installed program","install.download":"Downloading…","install.unpack":"Unpacking…","state.stopped":"Not started","state.starting":"Starting…","state.ready":"Ready","state.needs-sign-in":"Needs sign-in","state.failed":"Failed","state.invalid":"Invalid settings","server.failed":"The agent stopped with an error","server.invalid":"This server cannot be used until its settings are corrected","server.invalidInFile":"Correct this server in the configuration file","server.editSettings":"Edit settings","server.showTraffic":"Show traffic","server.start":"Start","server.restart":"Restart","server.signOut":"Sign out","server.actionFailed":"That did not work","server.enforced":"Permissions enforced","server.unenforced":"Permissions not enforced","server.unenforcedHint":"Permission presets cannot be enforced for this agent: it may change files without asking. Under Advanced settings, choose its modes for read-only and workspace-write.","server.update":"Version {version} is available.","server.updateNow":"Update","server.host":"This server comes from the plugin's own configuration, and can be removed only there. Saving keeps your own copy.",remove:"Remove","remove.user":"Remove {name}? Its settings and keys are deleted. Conversations are kept.","remove.override":"Remove your copy of {name}? The plugin's own configuration applies again.","signIn.title":"Sign in to {name}","signIn.choose":"Choose how to sign in. Your choice is remembered.","signIn.none":"Sign in with the agent's own program, or add its API key to the server's environment variables.","signIn.keyHint":"An API key goes in the server's settings, as an environment variable.","signIn.where":"See Settings → ACP Servers.","signIn.masked":"Put your own values in place of the masked ones.","signIn.how":"To sign in:","signIn.use":"Sign in","signIn.useMethod":"Sign in: {name}","signIn.waiting":"Waiting…","signIn.terminal":"Run this in a terminal, then check again:","signIn.check":"Check again","signIn.finish":"Finish signing in on {host}.","signIn.open":"Open the sign-in page","signIn.failed":"Could not sign in. Try again, or choose another method.",editor:"Settings","editor.name":"Name","editor.commandLine":"Command","editor.env":"Environment variables","editor.envHint":"API keys go here. A saved value is never shown again.","editor.addVariable":"Add variable","editor.variableName":"Variable name","editor.addHeader":"Add header","editor.headerName":"Header name","editor.value":"Value","editor.valueOf":"Value of {name}","editor.stored":"Saved. Type to replace.","editor.models":"Models","editor.modelsAll":"All are offered in the picker. Tick some to offer only those.","editor.modelsSome":"{count} of {total} are offered in the picker.","editor.modelsUnknown":"The agent has not listed any models yet.","editor.findModels":"Look up models","editor.findFailed":"Could not look up the models","editor.filterModels":"Filter models","editor.selectAll":"Select all","editor.clear":"Clear","editor.authMethod":"Sign-in method","editor.automatic":"Automatic","editor.advanced":"Advanced settings","editor.customModels":"Custom models","editor.customModelsHint":"Add a model that the agent does not list, or rename one. These are always offered.","editor.addModel":"Add model","editor.modelId":"Model ID","editor.modelName":"Display name","editor.presets":"Permission presets","editor.presetsHint":"For each preset: the agent's mode, and whether notes on its subagents are shown.","editor.modeFor":"Mode for {preset}","editor.subagentsFor":"Subagents for {preset}","editor.notice":"Show subagents","editor.silent":"Hide subagents","editor.harnessTools":"Tools shared with the agent","editor.tools.auto":"Added tools and skills","editor.tools.none":"None","editor.tools.list":"Only these…","editor.toolNames":"Tool names, separated by commas","editor.mcpServers":"MCP servers","editor.mcpHint":"The agent connects to these itself.","editor.addMcp":"Add MCP server","editor.mcpName":"MCP server name","editor.mcpTransport":"Connection","editor.mcp.command":"MCP command","editor.mcp.url":"MCP URL","editor.save":"Save","editor.saved":"Saved","editor.unsaved":"Unsaved changes","editor.discard":"Discard","editor.saveFailed":"Could not save. Correct this and save again.","editor.conflict":"This server was changed elsewhere while you were editing.","editor.conflictHint":"Saving anyway applies your changes and keeps the rest.","editor.overwrite":"Save anyway",test:"Test","test.hint":"Starts the agent and asks for its models.","test.withMessage":"Also send one message, which may be billed","test.messageLabel":"Test message","test.defaultMessage":"Reply with one short sentence.","test.run":"Run test","test.running":"Testing…","test.couldNotRun":"Could not run the test","test.handshake":"Handshake","test.models":"Models","test.message":"Message","test.passed":"Passed","test.failed":"Failed",traffic:"Traffic","traffic.filter":"Filter traffic","traffic.kind":"Kind of line","traffic.all":"All","traffic.sent":"Sent","traffic.received":"Received","traffic.stderr":"stderr","traffic.noise":"stdout","traffic.note":"Note","traffic.empty":"Nothing yet. Start the agent or run a test.","traffic.noMatch":"No line matches the filter.","traffic.hint":"{count} of {total} lines. Keys and variables are masked; your messages are not.","traffic.copy":"Copy for a bug report","traffic.failed":"Could not load the traffic"};var Ut={title:"ACP 服务",intro:"把编程智能体当作模型使用。每个服务都会出现在模型选择器中。",loading:"加载中…",cancel:"取消",retry:"重试",refresh:"刷新",copy:"复制",copied:"已复制",copyFailed:"无法复制，请手动选择文本。",removeItem:"移除 {name}","notice.settings":"部分设置无法识别，请在配置文件中更正。","notice.feature-off":"有一项功能已关闭","notice.unsupported-host":"当前宿主无法运行 ACP 智能体","notice.disconnected":"连接已断开，本页会自动重连。",servers:"我的服务","servers.empty":"还没有服务","servers.emptyHint":"从注册表中挑选一个智能体，或添加你已安装的智能体。","servers.browse":"从注册表添加","servers.custom":"添加自定义智能体","custom.title":"自定义智能体","custom.hint":"以 ACP 模式启动智能体的命令，不经过 shell 运行。","custom.optional":"可选",add:"添加",addAgent:"添加 {name}",addFailed:"无法添加智能体",registry:"注册表","registry.search":"搜索智能体","registry.failed":"无法加载注册表","registry.cache":"无法连接注册表，以下是上次保存的列表。","registry.built-in":"无法连接注册表，以下是内置的常用智能体。","registry.noMatch":"没有与“{query}”匹配的智能体。","registry.empty":"注册表中没有智能体。","registry.added":"已添加","registry.manage":"管理","registry.manageAgent":"管理 {name}","registry.website":"网站","registry.websiteOf":"{name} 的网站","registry.needs-program":"未找到 {program}。请安装 {source} 后刷新。","registry.no-build":"没有适用于此平台（{platform}）的版本。",install:"下载并添加","install.from":"该智能体是独立程序，将从以下地址下载：","install.checksum":"下载内容将按注册表中的校验和进行验证。","install.noChecksum":"注册表未提供校验和，无法验证下载内容。","install.libcMismatch":"此系统使用 musl，而该版本未标明支持，可能无法启动。","install.existing":"已安装同名程序。请确认它就是该智能体后再使用：","install.useExisting":"使用已安装的程序","install.download":"下载中…","install.unpack":"解压中…","state.stopped":"未启动","state.starting":"启动中…","state.ready":"就绪","state.needs-sign-in":"需要登录","state.failed":"失败","state.invalid":"设置无效","server.failed":"智能体出错，已停止运行","server.invalid":"更正设置后才能使用此服务","server.invalidInFile":"请在配置文件中更正此服务的设置","server.editSettings":"编辑设置","server.showTraffic":"查看通信记录","server.start":"启动","server.restart":"重启","server.signOut":"退出登录","server.actionFailed":"操作未成功","server.enforced":"受权限预设约束","server.unenforced":"不受权限预设约束","server.unenforcedHint":"无法对该智能体强制执行权限预设：它可能不经询问就修改文件。请在“高级设置”中为 read-only 和 workspace-write 指定模式。","server.update":"有新版本 {version}。","server.updateNow":"更新","server.host":"此服务来自插件自身的配置，只能在那里移除。保存后会生成你自己的副本。",remove:"移除","remove.user":"移除 {name}？其设置和密钥将被删除，对话会保留。","remove.override":"移除你的 {name} 副本？将恢复使用插件自身的配置。","signIn.title":"登录 {name}","signIn.choose":"请选择登录方式，以后将沿用此方式。","signIn.none":"请通过智能体自带的程序登录，或将其 API 密钥添加到服务的环境变量中。","signIn.keyHint":"如使用 API 密钥，请将其添加到该服务的环境变量中。","signIn.where":"请前往“设置 → ACP 服务”。","signIn.masked":"请将被隐藏的部分替换为你自己的值。","signIn.how":"登录方法：","signIn.use":"登录","signIn.useMethod":"登录：{name}","signIn.waiting":"等待中…","signIn.terminal":"请在终端中运行以下命令，然后重新检查：","signIn.check":"重新检查","signIn.finish":"请在 {host} 上完成登录。","signIn.open":"打开登录页面","signIn.failed":"登录失败。请重试或换一种方式。",editor:"设置","editor.name":"名称","editor.commandLine":"命令","editor.env":"环境变量","editor.envHint":"API 密钥填在这里。保存后的值不会再显示。","editor.addVariable":"添加变量","editor.variableName":"变量名","editor.addHeader":"添加请求头","editor.headerName":"请求头名称","editor.value":"值","editor.valueOf":"{name} 的值","editor.stored":"已保存，输入即可替换","editor.models":"模型","editor.modelsAll":"模型选择器默认列出全部模型，勾选后只列出所选模型。","editor.modelsSome":"模型选择器会列出 {total} 个模型中的 {count} 个。","editor.modelsUnknown":"智能体尚未列出任何模型。","editor.findModels":"获取模型列表","editor.findFailed":"无法获取模型列表","editor.filterModels":"筛选模型","editor.selectAll":"全选","editor.clear":"清除","editor.authMethod":"登录方式","editor.automatic":"自动","editor.advanced":"高级设置","editor.customModels":"自定义模型","editor.customModelsHint":"添加智能体未列出的模型，或为模型改名。这些模型始终会列出。","editor.addModel":"添加模型","editor.modelId":"模型 ID","editor.modelName":"显示名称","editor.presets":"权限预设","editor.presetsHint":"为每个预设指定智能体的模式，以及是否显示子智能体的动态。","editor.modeFor":"{preset} 的模式","editor.subagentsFor":"{preset} 的子智能体","editor.notice":"显示子智能体","editor.silent":"隐藏子智能体","editor.harnessTools":"共享给智能体的工具","editor.tools.auto":"已添加的工具和技能","editor.tools.none":"无","editor.tools.list":"仅限以下工具…","editor.toolNames":"工具名称，以逗号分隔","editor.mcpServers":"MCP 服务","editor.mcpHint":"智能体会自行连接这些服务。","editor.addMcp":"添加 MCP 服务","editor.mcpName":"MCP 服务名称","editor.mcpTransport":"连接方式","editor.mcp.command":"MCP 命令","editor.mcp.url":"MCP 地址","editor.save":"保存","editor.saved":"已保存","editor.unsaved":"有未保存的更改","editor.discard":"放弃更改","editor.saveFailed":"无法保存。请更正后再次保存。","editor.conflict":"在你编辑期间，此服务已在别处被修改。","editor.conflictHint":"选择“仍然保存”只会写入你的改动，其余内容保持不变。","editor.overwrite":"仍然保存",test:"测试","test.hint":"启动智能体并查询其模型。","test.withMessage":"同时发送一条消息（可能产生费用）","test.messageLabel":"测试消息","test.defaultMessage":"请用一句话简短回复。","test.run":"运行测试","test.running":"测试中…","test.couldNotRun":"无法运行测试","test.handshake":"握手","test.models":"模型","test.message":"消息","test.passed":"通过","test.failed":"失败",traffic:"通信记录","traffic.filter":"筛选通信记录","traffic.kind":"记录类型","traffic.all":"全部","traffic.sent":"发送","traffic.received":"接收","traffic.stderr":"stderr","traffic.noise":"stdout","traffic.note":"备注","traffic.empty":"暂无记录。请启动智能体或运行测试。","traffic.noMatch":"没有符合筛选条件的记录。","traffic.hint":"共 {total} 条，显示 {count} 条。密钥和变量值已隐藏，消息内容未隐藏。","traffic.copy":"复制以反馈问题","traffic.failed":"无法加载通信记录"};function we(s,t,e={}){return(s==="zh"?Ut:Ht)[t].replace(/\{(\w+)\}/g,(r,i)=>String(e[i]))}var Dt=$`
  button,
  summary {
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
  }
  a {
    color: inherit;
  }
  :focus-visible {
    outline: 2px solid var(--_accent);
    outline-offset: 1px;
  }
  .icon {
    flex: none;
    width: 14px;
    height: 14px;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.4;
  }

  .button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 4px;
    height: 28px;
    padding: 0 10px;
    border: 1px solid var(--_border);
    border-radius: 18px;
    font-size: 12px;
    text-decoration: none;
    white-space: nowrap;
  }
  .button:hover {
    background: var(--_hover);
  }
  .large {
    height: 36px;
    padding: 0 14px;
    font-size: 14px;
  }
  .primary,
  .primary:hover {
    border-color: transparent;
    background: var(--_primary);
    color: var(--_on-primary);
  }
  .primary:hover {
    opacity: 0.85;
  }
  .quiet {
    border-color: transparent;
    color: var(--_muted);
  }
  .danger {
    color: var(--_danger-text);
  }
  .square {
    width: 28px;
    padding: 0;
    border-radius: 6px;
  }
  .dashed {
    flex: 1 1 180px;
    gap: 6px;
    height: 44px;
    border-style: dashed;
    border-radius: 12px;
    font-size: 14px;
  }
  .button[aria-disabled='true'] {
    opacity: 0.4;
    cursor: default;
  }

  .input {
    width: 100%;
    min-width: 0;
    height: 32px;
    padding: 0 10px;
    border: 1px solid var(--_border);
    border-radius: 8px;
    background: var(--_field);
    color: inherit;
    font: inherit;
    font-size: 13px;
    text-overflow: ellipsis;
  }
  .input.code {
    font-family: var(--_code-font);
    font-size: 12px;
  }
  .input:focus {
    border-color: var(--_primary);
    outline: none;
  }
  .input::placeholder {
    color: var(--_muted);
    font-family: var(--acp-font, system-ui, sans-serif);
    opacity: 0.75;
  }
  .select,
  .search-box {
    position: relative;
    display: flex;
    align-items: center;
    min-width: 0;
  }
  .select .icon,
  .search-box .icon {
    position: absolute;
    color: var(--_muted);
    pointer-events: none;
  }
  .select .input {
    padding-right: 28px;
    appearance: none;
    cursor: pointer;
  }
  .select .icon {
    right: 10px;
  }
  .search-box .input {
    padding-left: 32px;
  }
  .search-box .icon {
    left: 11px;
  }
  .checkbox {
    display: flex;
    align-items: center;
    gap: 8px;
    font-size: 13px;
    cursor: pointer;
  }
  .checkbox input {
    flex: none;
    margin: 0;
    accent-color: var(--_primary);
  }

  [role='tablist'] {
    display: flex;
    gap: 22px;
    border-bottom: 1px solid var(--_border);
  }
  [role='tab'] {
    margin-bottom: -1px;
    padding: 7px 1px;
    border-bottom: 2px solid transparent;
    color: var(--_muted);
    font-size: 13px;
    line-height: 20px;
  }
  [role='tab']:hover,
  [aria-selected='true'] {
    color: var(--_text);
  }
  [aria-selected='true'] {
    border-color: currentColor;
  }
`;var Ft=$`
  * {
    box-sizing: border-box;
  }
  [hidden] {
    display: none !important;
  }
  h2,
  h3,
  p,
  ul {
    margin: 0;
    padding: 0;
    font: inherit;
    list-style: none;
  }

  .stack {
    display: flex;
    flex-direction: column;
    gap: 10px;
  }
  .tight {
    gap: 6px;
  }
  .roomy {
    gap: 14px;
  }
  .row {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .spaced {
    gap: 12px;
  }
  .wrap {
    flex-wrap: wrap;
  }
  .grow {
    flex: 1;
    min-width: 0;
  }
  .start {
    align-self: flex-start;
  }

  .name {
    font-weight: 500;
  }
  .clip {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .caption,
  .hint,
  .detail,
  .code {
    font-size: 12px;
    line-height: 18px;
  }
  .caption {
    font-weight: 500;
  }
  .hint {
    color: var(--_muted);
    overflow-wrap: anywhere;
  }
  .code {
    font-family: var(--_code-font);
    overflow-wrap: anywhere;
  }
  .detail {
    max-height: 189px;
    overflow-y: auto;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
  .snippet {
    max-height: 75px;
    padding: 6px 10px;
    border: 1px solid var(--_border);
    border-radius: 8px;
    background: var(--_field);
  }
  .badge {
    flex: none;
    padding: 1px 8px;
    border-radius: 10px;
    background: var(--_fill);
    color: var(--_muted);
    font-size: 11px;
    font-weight: 500;
    line-height: 17px;
  }

  .card {
    padding: 12px 14px;
    border: 1px solid var(--_border);
    border-radius: 12px;
  }
  .panel {
    padding: 14px 16px;
    border-radius: 12px;
    background: var(--_fill);
  }
  .divided {
    padding-top: 12px;
    border-top: 1px solid var(--_border);
  }
  .empty {
    padding: 24px 16px;
    color: var(--_muted);
    font-size: 13px;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .error,
  .failed,
  .invalid {
    --_tone: var(--_danger);
  }
  .warning,
  .needs-sign-in {
    --_tone: var(--_warning);
  }
  .info,
  .starting {
    --_tone: var(--_accent);
  }
  .ready {
    --_tone: var(--_success);
  }
  .stopped {
    --_tone: color-mix(in srgb, var(--_muted) 50%, transparent);
  }
  .callout {
    padding: 10px 12px;
    border-radius: 8px;
    background: color-mix(in srgb, var(--_tone) 9%, transparent);
  }
  .callout-title {
    font-size: 13px;
    font-weight: 500;
    line-height: 20px;
    overflow-wrap: anywhere;
  }
  .error > .callout-title {
    color: var(--_danger-text);
  }
  .dot {
    flex: none;
    width: 8px;
    height: 8px;
    border-radius: 50%;
    background: var(--_tone);
  }
  .skeleton {
    height: 66px;
    border-radius: 12px;
    background: var(--_hover);
  }

  [role='progressbar'] {
    overflow: hidden;
    border-radius: 2px;
    background: var(--_border);
  }
  [role='progressbar'] > div {
    height: 4px;
    border-radius: 2px;
    background: var(--_accent);
  }

  @media (prefers-reduced-motion: no-preference) {
    .skeleton,
    .dot.starting {
      animation: pulse 0.8s infinite alternate;
    }
    [role='progressbar'] > div {
      transition: width 0.2s;
    }
    [role='progressbar']:not([aria-valuenow]) > div {
      animation: slide 1.2s infinite linear;
    }
    .chevron {
      transition: rotate 0.16s;
    }
  }
  @keyframes pulse {
    to {
      opacity: 0.4;
    }
  }
  @keyframes slide {
    from {
      translate: -100%;
    }
    to {
      translate: 340%;
    }
  }
`;var I={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},X=s=>(...t)=>({_$litDirective$:s,values:t}),N=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,e,r){this._$Ct=t,this._$AM=e,this._$Ci=r}_$AS(t,e){return this.update(t,e)}update(t,e){return this.render(...e)}};var nt=class extends N{render(t,e,r){return(!(this.element instanceof t)||r!==this.key)&&(this.element=new t),this.key=r,Object.assign(this.element,e)}},Vt=X(nt);var Bt=$`
  :host {
    --_text: var(--acp-text, light-dark(#111318, #f7f8fa));
    --_muted: var(--acp-text-muted, light-dark(#5f646b, #b4b9bf));
    --_surface: var(--acp-surface, light-dark(#fff, #2b2b2e));
    --_field: var(--acp-field, light-dark(#fff, #222224));
    --_fill: var(--acp-fill, light-dark(#f4f5f7, #353638));
    --_hover: var(--acp-hover, color-mix(in srgb, var(--_text) 7%, transparent));
    --_border: var(--acp-border, color-mix(in srgb, var(--_text) 12%, transparent));
    --_primary: var(--acp-primary, var(--_text));
    --_on-primary: var(--acp-on-primary, var(--_surface));
    --_accent: var(--acp-accent, light-dark(#3f74e3, #6a9ffb));
    --_success: var(--acp-success, #24b85c);
    --_warning: var(--acp-warning, #f0a014);
    --_danger: var(--acp-danger, light-dark(#e01b1b, #f26060));
    --_code-font: var(--acp-code-font, ui-monospace, Menlo, Consolas, monospace);
    /* A signal colour alone is too faint for small text. */
    --_danger-text: color-mix(in srgb, var(--_danger) 75%, var(--_text));

    display: block;
    color: var(--_text);
    font: 14px/22px var(--acp-font, system-ui, sans-serif);
  }
`;var y=class extends O{constructor(){super(...arguments);this.locale="en";this.t=(e,r)=>we(this.locale,e,r)}static{this.properties={backend:{attribute:!1},locale:{}}}static{this.styles=[Bt,Ft,Dt]}child(e,r,i){return Vt(e,{backend:this.backend,locale:this.locale,...r},i)}async focusOn(e){await this.updateComplete,this.renderRoot.querySelector(e)?.focus()}};var w=class{constructor(t){this.busy=!1;this.latest=0;this.host=t}async run(t,e){let r=++this.latest;this.show(!0);try{let i=await t();if(r!==this.latest)return;this.show(!1),e?.(i)}catch(i){if(r!==this.latest)return;let{code:o,message:n=String(i)}=Object(i);this.show(!1,{code:o,message:n})}}reset(){this.latest++,this.show(!1)}show(t,e){this.busy=t,this.failure=e,this.host.requestUpdate()}};function b({tone:s,title:t,detail:e,actions:r}){return d`<div class="callout stack tight ${s}" role=${s==="error"?"alert":"status"}>
    <div class="callout-title">${t}</div>
    ${e?d`<div class="detail" tabindex="0">${e}</div>`:c}
    ${r?d`<div class="row wrap">${r}</div>`:c}
  </div>`}var{I:Br}=Ot,qt=s=>s;var zt=s=>s.strings===void 0,jt=()=>document.createComment(""),Y=(s,t,e)=>{let r=s._$AA.parentNode,i=t===void 0?s._$AB:t._$AA;if(e===void 0){let o=r.insertBefore(jt(),i),n=r.insertBefore(jt(),i);e=new Br(o,n,s,s.options)}else{let o=e._$AB.nextSibling,n=e._$AM,a=n!==s;if(a){let l;e._$AQ?.(s),e._$AM=s,e._$AP!==void 0&&(l=s._$AU)!==n._$AU&&e._$AP(l)}if(o!==i||a){let l=e._$AA;for(;l!==o;){let f=qt(l).nextSibling;qt(r).insertBefore(l,i),l=f}}}return e},H=(s,t,e=s)=>(s._$AI(t,e),s),qr={},Oe=(s,t=qr)=>s._$AH=t,Wt=s=>s._$AH,Ne=s=>{s._$AR(),s._$AA.remove()};var He=X(class extends N{constructor(s){if(super(s),s.type!==I.PROPERTY&&s.type!==I.ATTRIBUTE&&s.type!==I.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!zt(s))throw Error("`live` bindings can only contain a single expression")}render(s){return s}update(s,[t]){if(t===_||t===c)return t;let e=s.element,r=s.name;if(s.type===I.PROPERTY){if(t===e[r])return _}else if(s.type===I.BOOLEAN_ATTRIBUTE){if(!!t===e.hasAttribute(r))return _}else if(s.type===I.ATTRIBUTE&&e.getAttribute(r)===t+"")return _;return Oe(s),t}});var jr={check:"M3 8.5l3.2 3.2L13 4.8",chevron:"M4 6l4 4 4-4",close:"M4 4l8 8M12 4l-8 8",external:"M5 11l6-6M6 5h5v5",plus:"M8 2.5v11M2.5 8h11",search:"M10.8 10.8L14 14M12 7A5 5 0 112 7a5 5 0 0110 0z"};function S(s){return d`<svg class="icon ${s}" viewBox="0 0 16 16" aria-hidden="true"><path d=${jr[s]} /></svg>`}function g(s,t,e={}){let{look:r="",label:i,inactive:o=!1}=e;return d`<button
    type="button"
    class="button ${r}"
    aria-label=${i??c}
    aria-disabled=${o}
    @click=${()=>o||t()}
  >
    ${s}
  </button>`}function Z(s,t){return d`<button class="button primary large" aria-disabled=${t}>${s}</button>`}function ee(s,t){return d`<form class="stack roomy" @submit=${r=>{r.preventDefault(),t()}}>${s}</form>`}function x(s,t,e,{type:r="text",look:i="",placeholder:o=s,required:n=!1}={}){return d`<input
    class="input ${i}"
    type=${r}
    aria-label=${s}
    placeholder=${o}
    autocomplete=${r==="password"?"new-password":"off"}
    spellcheck="false"
    ?required=${n}
    .value=${He(t)}
    @input=${a=>e(a.target.value)}
  />`}function te(s,t,e){return d`<div class="search-box grow" @keydown=${i=>{i.key==="Enter"&&i.preventDefault()}}>
    ${S("search")}${x(s,t,e,{type:"search"})}
  </div>`}function W(s,t,e,r){let i=e.some(({id:o})=>o===t)?e:[...e,{id:t,name:t}];return d`<div class="select">
    <select
      class="input"
      aria-label=${s}
      @change=${o=>r(o.target.value)}
    >
      ${i.map(({id:o,name:n})=>d`<option value=${o} .selected=${He(o===t)}>${n}</option>`)}
    </select>
    ${S("chevron")}
  </div>`}function Ue(s,t,e){return d`<label class="checkbox">
    <input type="checkbox" .checked=${He(t)} @change=${()=>e(!t)} />${s}
  </label>`}function K(s,t,e){return d`<label class="stack tight">
    <span class="caption">${s}</span>${t}${e?d`<span class="hint">${e}</span>`:c}
  </label>`}function E(s,t,e){return d`<div class="stack tight" role="group" aria-label=${s}>
    <div>
      <div class="caption">${s}</div>
      ${t?d`<div class="hint">${t}</div>`:c}
    </div>
    ${e}
  </div>`}function De(s,t){let e=t.signInHint?.split("`");return e?d`<p class="hint">
    ${s("signIn.how")} ${e.map((r,i)=>i%2?d`<code class="code">${r}</code>`:r)}
  </p>`:c}function $e(s,t){let{rows:e,onChange:r,blank:i,addLabel:o,nameOf:n,renderRow:a}=t,l=u=>{let p=u.currentTarget,m=u.target.closest("button"),h=p.lastElementChild;m===h?requestAnimationFrame(()=>zr(h.previousElementSibling)):m?.parentElement?.parentElement===p&&h.focus()},f=(u,p)=>d`<div class="item">
      ${a(u,m=>r(e.with(p,{...u,...m})))}
      ${g(S("close"),()=>r(e.toSpliced(p,1)),{look:"quiet square",label:s("removeItem",{name:n(u)})})}
    </div>`;return d`<div class="stack tight" @click=${{handleEvent:l,capture:!0}}>
    ${e.map(f)} ${g([S("plus"),o],()=>r([...e,i]),{look:"start"})}
  </div>`}function zr(s){s?.matches(":focus-within")||s?.querySelector("input")?.focus()}function Fe(s,t,e,r){let i=s(t==="env"?"editor.variableName":"editor.headerName");return $e(s,{rows:e,onChange:r,blank:{name:"",value:"",stored:!1},addLabel:s(t==="env"?"editor.addVariable":"editor.addHeader"),nameOf:({name:o})=>o,renderRow:(o,n)=>d`<div class="columns">
        ${o.stored?d`<span class="code">${o.name}</span>`:x(i,o.name,a=>n({name:a}),{look:"code",required:!0})}
        ${x(o.name?s("editor.valueOf",{name:o.name}):s("editor.value"),o.value,a=>n({value:a}),{type:"password",placeholder:s(o.stored?"editor.stored":"editor.value")})}
      </div>`})}function Gt(s,t,e){return[Wr(s,t,e),Kr(s),Gr(s),Jr(s)]}function at(s,t,e,r,i){let o=s("editor.automatic");return r.length>0?W(t,e,[{id:"",name:o},...r],i):x(t,e,i,{placeholder:o})}function Kt(s,t,e){let{[t]:r,...i}=s;return e?{...s,[t]:e}:i}function Wr({t:s,draft:t,change:e},r,i){let{modeMap:o,subagentMap:n}=t,a=["notice","silent"].map(u=>({id:u,name:s(`editor.${u}`)})),l=u=>d`<div class="columns">
      <span class="code">${u}</span>
      ${at(s,s("editor.modeFor",{preset:u}),o[u]??"",i,p=>e({modeMap:Kt(o,u,p)}))}
      ${W(s("editor.subagentsFor",{preset:u}),n[u]??"notice",a,p=>e({subagentMap:Kt(n,u,p==="silent"?"silent":"notice")}))}
    </div>`,f=new Set([...r,...Object.keys(o),...Object.keys(n)]);return E(s("editor.presets"),s("editor.presetsHint"),[...f].map(l))}function Kr({t:s,draft:t,change:e}){let r=$e(s,{rows:t.customModels,onChange:i=>e({customModels:i}),blank:{id:"",name:""},addLabel:s("editor.addModel"),nameOf:({id:i})=>i,renderRow:(i,o)=>d`<div class="columns">
        ${x(s("editor.modelId"),i.id,n=>o({id:n}),{look:"code",required:!0})}
        ${x(s("editor.modelName"),i.name,n=>o({name:n}))}
      </div>`});return E(s("editor.customModels"),s("editor.customModelsHint"),r)}function Gr({t:s,draft:{harnessTools:t},change:e}){let r=["auto","none","list"].map(a=>({id:a,name:s(`editor.tools.${a}`)})),i=typeof t!="string",o=a=>e({harnessTools:a==="auto"||a==="none"?a:[]}),n=a=>e({harnessTools:a.split(/[,，]/)});return E(s("editor.harnessTools"),void 0,d`<div class="columns">
      ${W(s("editor.harnessTools"),i?"list":t,r,o)}
      ${i?x(s("editor.toolNames"),t.join(","),n,{look:"code",required:!0}):c}
    </div>`)}function Jr({t:s,draft:t,change:e}){let r=["command","url"].map(n=>({id:n,name:s(`editor.mcp.${n}`)})),i=(n,a)=>d`<div class="card stack tight">
      <div class="columns">
        ${x(s("editor.mcpName"),n.name,l=>a({name:l}),{required:!0})}
        ${W(s("editor.mcpTransport"),n.transport,r,l=>a({transport:l==="url"?"url":"command",secrets:[]}))}
      </div>
      ${x(s(`editor.mcp.${n.transport}`),n.target,l=>a({target:l}),{look:"code",required:!0})}
      ${Fe(s,n.transport==="url"?"headers":"env",n.secrets,l=>a({secrets:l}))}
    </div>`,o=$e(s,{rows:t.mcpServers,onChange:n=>e({mcpServers:n}),blank:{name:"",transport:"command",target:"",secrets:[]},addLabel:s("editor.addMcp"),nameOf:({name:n})=>n,renderRow:i});return E(s("editor.mcpServers"),s("editor.mcpHint"),o)}function xe({base:s,edited:t,current:e},r){let i=(n,a)=>a.filter(l=>r(l)===r(n)),o=n=>JSON.stringify(i(n,s))===JSON.stringify([n]);return[...t.flatMap(n=>o(n)?i(n,e):[n]),...e.filter(n=>i(n,[...s,...t]).length===0)]}function lt(s){let{entries:t}=Object,e={base:t(s.base),edited:t(s.edited),current:t(s.current)};return Object.fromEntries(xe(e,([r])=>r))}var Jt=s=>s.map(t=>({name:t,value:"",stored:!0}));function dt(s){return{...s,env:Jt(s.env),mcpServers:s.mcpServers.map(t=>({...t,storedName:t.name,secrets:Jt(t.secrets)}))}}function Xt(s,t){let e=o=>t.some(n=>n.stored&&n.name===o),r=s.filter(o=>!e(o)),i=t.filter(({name:o,value:n})=>n!==""||!e(o.trim()));return Object.fromEntries([...r.map(o=>[o,null]),...i.map(({name:o,value:n})=>[o.trim(),n])])}function ct(s,t,e){let r=Object.entries(s?.base??{}).filter(([i])=>s&&i in s.fields);return{revision:s?.revision??t.revision,base:{...t.config,...Object.fromEntries(r)},fields:{...s?.fields,...e}}}function Yt(s,t,e){let r=Object.entries(s.fields).filter(([n,a])=>a!==t.fields[n]);if(r.length===0)return;let i=Object.fromEntries(r),o=n=>t.fields.mcpServers?.find(a=>a.storedName===n)?.name??n;return i.mcpServers&&=i.mcpServers.map(n=>({...n,storedName:n.storedName&&o(n.storedName).trim()})),ct(void 0,e,i)}function Zt({base:s,fields:t},e){let{env:r,mcpServers:i,...o}=t,{models:n,customModels:a,modeMap:l,subagentMap:f,harnessTools:u}=o,p=(h,v)=>({base:v(s),edited:h,current:v(e)}),m=o;return Array.isArray(u)&&(m.harnessTools=u.map(h=>h.trim()).filter(Boolean)),r&&(m.env=Xt(s.env,r)),n&&(m.models=xe(p(n,h=>h.models),h=>h)),a&&(m.customModels=xe(p(a,h=>h.customModels),({id:h})=>h)),l&&(m.modeMap=lt(p(l,h=>h.modeMap))),f&&(m.subagentMap=lt(p(f,h=>h.subagentMap))),i&&(m.mcpServers=xe(p(Qt(s,i),Qt),({storedName:h})=>h)),m}function Qt(s,t=dt(s).mcpServers){return t.map(e=>{let r=s.mcpServers.find(({name:i})=>i===e.storedName);return{...e,secrets:Xt(r?.secrets??[],e.secrets)}})}var Qr=8;function er(s,t){let{known:e,selected:r,onChange:i,query:o,onQuery:n,lookUp:a}=t,l=new Map(e.map(({id:m,name:h})=>[m,h||m]));for(let m of r)l.has(m)||l.set(m,m);if(l.size===0)return E(s("editor.models"),s("editor.modelsUnknown"),d`<div class="row">${a}</div>`);let f=[...l].filter(m=>m.join(" ").toLowerCase().includes(o.toLowerCase())),u=([m,h])=>Ue(d`<span class="clip">${h}</span>
        ${h===m?c:d`<span class="hint clip grow">${m}</span>`}`,r.includes(m),v=>i(v?[...r,m]:r.filter(A=>A!==m))),p=()=>i([...new Set([...r,...f.map(([m])=>m)])]);return E(s("editor.models"),r.length>0?s("editor.modelsSome",{count:r.length,total:l.size}):s("editor.modelsAll"),d`${l.size>=Qr||o?te(s("editor.filterModels"),o,n):c}
      <div class="models" ?hidden=${f.length===0}>${f.map(u)}</div>
      <div class="row">
        ${a}<span class="grow"></span>
        ${g(s("editor.selectAll"),p,{look:"quiet"})}
        ${g(s("editor.clear"),()=>i([]),{look:"quiet",inactive:r.length===0})}
      </div>`)}var tr=$`
  .columns {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    align-items: center;
    gap: 6px;
  }
  .item {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    gap: 4px;
  }
  .item > .square {
    margin-top: 2px;
  }
  .item > .card {
    padding: 8px;
    border-radius: 8px;
  }
  /* The height cuts a row in half, which shows that the list scrolls. */
  .models {
    max-height: 188px;
    padding: 4px;
    overflow-y: auto;
    border: 1px solid var(--_border);
    border-radius: 8px;
    background: var(--_field);
  }
  .models .checkbox {
    padding: 3px 6px;
    border-radius: 6px;
  }
  .models .checkbox:hover {
    background: var(--_hover);
  }
  /* The form is taller than a dialog, and Save must not be out of sight. */
  .unsaved {
    position: sticky;
    bottom: var(--acp-sticky-bottom, 0);
    margin: -8px 0 -14px;
    padding: 8px 0 14px;
    background: var(--_fill);
  }
  form :is(input, select, button, summary) {
    scroll-margin-bottom: 64px;
  }
  summary {
    width: fit-content;
    border-radius: 4px;
    color: var(--_muted);
  }
  summary:hover {
    color: var(--_text);
  }
  details:not([open]) > summary .chevron {
    rotate: -90deg;
  }
  details > .stack {
    padding-top: 12px;
  }
`;var re=class extends y{constructor(){super(...arguments);this.modelQuery="";this.saved=!1;this.saving=new w(this);this.lookingUp=new w(this);this.change=e=>{this.saved=!1,this.edits=ct(this.edits,this.server,e)}}static{this.properties={server:{attribute:!1},presets:{attribute:!1},edits:{state:!0},modelQuery:{state:!0}}}static{this.styles=[y.styles,tr]}discard(){this.edits=void 0,this.saving.reset()}save(e){let{edits:r}=this;!r||e===void 0||this.saving.busy||this.saving.run(()=>this.backend.edit(this.server.id,Zt(r,this.server.config),e),()=>{this.edits&&=Yt(this.edits,r,this.server),this.saved=!this.edits})}render(){let{t:e,server:r,change:i,edits:o}=this,n={...dt(r.config),...o?.fields},a=x(e("editor.name"),n.name,v=>i({name:v}),{placeholder:r.id}),l=x(e("editor.commandLine"),n.commandLine,v=>i({commandLine:v}),{look:"code",required:!0}),f=Fe(e,"env",n.env,v=>i({env:v})),u=r.status.signIn?.methods??[],p=at(e,e("editor.authMethod"),n.authMethod,u,v=>i({authMethod:v})),m=r.status.enforcesPresets===!1,h=d`${r.source==="host"?d`<p class="hint">${e("server.host")}</p>`:c}
      ${m?d`<p class="callout warning detail">${e("server.unenforcedHint")}</p>`:c}
      <div class="columns">${K(e("editor.name"),a)} ${K(e("editor.authMethod"),p)}</div>
      ${K(e("editor.commandLine"),l)}
      ${E(e("editor.env"),e("editor.envHint"),[f,De(e,r.status)])}
      ${this.renderModels(n)}
      <details class="divided" @invalid=${{handleEvent:Xr,capture:!0}}>
        <summary class="row caption">${S("chevron")}${e("editor.advanced")}</summary>
        <div class="stack roomy">${Gt({t:e,draft:n,change:i},this.presets,r.modes)}</div>
      </details>
      <div class="stack ${o?"unsaved":""}">
        ${this.renderFailure()}
        <div class="row">
          <span class="hint grow" role="status"
            >${o?e("editor.unsaved"):this.saved?e("editor.saved"):""}</span
          >
          ${g(e("editor.discard"),()=>this.discard(),{look:"large",inactive:!o})}
          ${Z(e("editor.save"),!o||this.saving.busy)}
        </div>
      </div>`;return d`<div class="panel">${ee(h,()=>this.save(this.edits?.revision))}</div>`}renderModels(e){let{t:r,server:i,lookingUp:o}=this,n=g(r("editor.findModels"),()=>{o.run(()=>this.backend.start(i.id))},{inactive:o.busy||i.status.state==="starting"}),a=o.failure?.message;return d`${er(r,{known:[...i.models,...e.customModels.filter(({id:l})=>l)],selected:e.models,onChange:l=>this.change({models:l}),query:this.modelQuery,onQuery:l=>this.modelQuery=l,lookUp:n})}
    ${a&&a!==i.status.error?.message?b({tone:"error",title:r("editor.findFailed"),detail:a}):c}`}renderFailure(){let{t:e}=this,{failure:r}=this.saving;if(!r)return c;if(r.code!=="CONFLICT")return b({tone:"error",title:e("editor.saveFailed"),detail:r.message});let i=()=>{this.save(this.server.revision),this.focusOn(".primary")},o=[g(e("editor.overwrite"),i)];return b({tone:"error",title:e("editor.conflict"),detail:e("editor.conflictHint"),actions:o})}};function Xr(s){let t=s.currentTarget;t.open=!0}var Yr=/^data:image\/[a-z+]+;base64,[\w+/=]+$/,U=class extends y{constructor(){super(...arguments);this.name=""}static{this.properties={name:{},src:{}}}static{this.styles=$`
    :host {
      display: grid;
      flex: none;
      place-items: center;
      width: 32px;
      height: 32px;
      border-radius: 8px;
      background: var(--_fill);
      font-weight: 500;
    }
    .image {
      width: 18px;
      height: 18px;
      background: currentColor;
      mask: center / contain no-repeat;
    }
  `}render(){return this.src&&Yr.test(this.src)?d`<span class="image" style="mask-image: url(${this.src})"></span>`:d`<span aria-hidden="true">${Array.from(this.name)[0]?.toUpperCase()}</span>`}};var D=class extends y{constructor(){super(...arguments);this.label="";this.text="";this.copied=!1;this.copying=new w(this)}static{this.properties={label:{},text:{},copied:{state:!0}}}willUpdate(e){e.has("text")&&(this.copied=!1)}copy(){this.copying.run(()=>navigator.clipboard.writeText(this.text),()=>this.copied=!0)}render(){let e=this.copying.failure?this.t("copyFailed"):this.copied?this.t("copied"):this.label;return d`<div aria-live="polite" @focusout=${()=>this.copied=!1}>
      ${g(e,()=>this.copy())}
    </div>`}};var se=class extends y{constructor(){super(...arguments);this.name="";this.commandLine="";this.adding=new w(this)}static{this.properties={name:{state:!0},commandLine:{state:!0}}}firstUpdated(){this.focusOn("input")}add(){if(this.adding.busy)return;let{name:e,commandLine:r}=this;this.adding.run(()=>this.backend.addCommand({name:e,commandLine:r}),this.onAdded)}render(){let{t:e,adding:r}=this,i=x(e("editor.commandLine"),this.commandLine,a=>this.commandLine=a,{look:"code",placeholder:"my-agent --acp",required:!0}),o=x(e("editor.name"),this.name,a=>this.name=a,{placeholder:e("custom.optional")}),n=d`<h3 class="name">${e("custom.title")}</h3>
      ${K(e("editor.commandLine"),i,e("custom.hint"))} ${K(e("editor.name"),o)}
      ${r.failure&&b({tone:"error",title:e("addFailed"),detail:r.failure.message})}
      <div class="row">
        <span class="grow"></span>
        ${g(e("cancel"),this.onCancel,{look:"large"})} ${Z(e("add"),r.busy)}
      </div>`;return d`<div class="panel">${ee(n,()=>this.add())}</div>`}};var rr=(s,t,e)=>{let r=new Map;for(let i=t;i<=e;i++)r.set(s[i],i);return r},ie=X(class extends N{constructor(s){if(super(s),s.type!==I.CHILD)throw Error("repeat() can only be used in text expressions")}dt(s,t,e){let r;e===void 0?e=t:t!==void 0&&(r=t);let i=[],o=[],n=0;for(let a of s)i[n]=r?r(a,n):n,o[n]=e(a,n),n++;return{values:o,keys:i}}render(s,t,e){return this.dt(s,t,e).values}update(s,[t,e,r]){let i=Wt(s),{values:o,keys:n}=this.dt(t,e,r);if(!Array.isArray(i))return this.ut=n,o;let a=this.ut??=[],l=[],f,u,p=0,m=i.length-1,h=0,v=o.length-1;for(;p<=m&&h<=v;)if(i[p]===null)p++;else if(i[m]===null)m--;else if(a[p]===n[h])l[h]=H(i[p],o[h]),p++,h++;else if(a[m]===n[v])l[v]=H(i[m],o[v]),m--,v--;else if(a[p]===n[v])l[v]=H(i[p],o[v]),Y(s,l[v+1],i[p]),p++,v--;else if(a[m]===n[h])l[h]=H(i[m],o[h]),Y(s,i[p],i[m]),m--,h++;else if(f===void 0&&(f=rr(n,h,v),u=rr(a,p,m)),f.has(a[p]))if(f.has(a[m])){let A=u.get(n[h]),me=A!==void 0?i[A]:null;if(me===null){let ke=Y(s,i[p]);H(ke,o[h]),l[h]=ke}else l[h]=H(me,o[h]),Y(s,i[p],me),i[A]=null;h++}else Ne(i[m]),m--;else Ne(i[p]),p++;for(;h<=v;){let A=Y(s,l[v+1]);H(A,o[h]),l[h++]=A}for(;p<=m;){let A=i[p++];A!==null&&Ne(A)}return this.ut=n,Oe(s,l),_}});function Ve(s){return d`<div class="stack" role="status" aria-label=${s("loading")}>
    <div class="skeleton"></div>
    <div class="skeleton"></div>
    <div class="skeleton"></div>
  </div>`}var oe=class{constructor(t){this.host=t,t.addController(this)}hostConnected(){this.host.requestUpdate()}hostUpdate(){let{backend:t,isConnected:e}=this.host;if(!e||t===this.subscription?.backend||(this.hostDisconnected(),!t))return;let r=t.subscribe(i=>{this.value=i,this.host.requestUpdate()});this.subscription={backend:t,end:r}}hostDisconnected(){this.subscription?.end(),this.subscription=void 0}};function Be(s,t,e){let r=n=>{let a=s.findIndex(({id:p})=>p===t),l={ArrowLeft:a-1,ArrowRight:(a+1)%s.length,Home:0,End:-1}[n.key],f=l===void 0?void 0:s.at(l);if(!f)return;n.preventDefault(),e(f.id),n.currentTarget.querySelector(`#tab-${f.id}`)?.focus()},i=({id:n,label:a})=>d`<button
      type="button"
      role="tab"
      id="tab-${n}"
      aria-controls="panel-${n}"
      aria-selected=${n===t}
      tabindex=${n===t?0:-1}
      @click=${()=>e(n)}
    >
      ${a}
    </button>`,o=({id:n,panel:a})=>d`<div role="tabpanel" id="panel-${n}" aria-labelledby="tab-${n}" ?hidden=${n!==t}>${a}</div>`;return d`<div role="tablist" @keydown=${r}>${s.map(i)}</div>
    ${s.map(o)}`}var sr=s=>(s/1e6).toFixed(1);function qe(s,t,e){let{phase:r,receivedBytes:i,totalBytes:o}=t,n=s(`install.${r}`),a=r==="download"&&o?Math.min(100,100*i/o):void 0,l=`${sr(i)}${o?` / ${sr(o)}`:""} MB`;return d`<div class="row spaced">
    <div class="stack tight grow">
      <div class="row hint"><span class="grow">${n}</span><span>${r==="download"?l:""}</span></div>
      <div role="progressbar" aria-label=${n} aria-valuenow=${a?.toFixed()??c}>
        <div style="width: ${a??30}%"></div>
      </div>
    </div>
    ${g(s("cancel"),e,{look:"cancel"})}
  </div>`}function je(s){if(s===void 0||!URL.canParse(s))return;let t=new URL(s);return t.protocol==="https:"||t.protocol==="http:"?t:void 0}var ne=class extends y{constructor(){super(...arguments);this.confirming=!1;this.adding=new w(this)}static{this.properties={agent:{attribute:!1},install:{attribute:!1},serverId:{},confirming:{state:!0}}}begin(){if(this.agent.offer.kind!=="download")return this.add(!1);this.adding.reset(),this.confirming=!0,this.focusOn(".primary")}endConfirming(){this.confirming=!1,this.focusOn(".add")}add(e){this.endConfirming(),this.adding.run(()=>this.backend.addAgent(this.agent.id,{useExisting:e}),r=>{r!==void 0&&this.checkVisibility()&&this.onShowServer(r)})}cancelInstall(){this.adding.run(()=>this.backend.cancelInstall(this.agent.id)),this.focusOn(".add")}render(){let{t:e,agent:r}=this,{name:i}=r,o=je(r.website);return d`<div class="card stack">
      <div class="row spaced">
        ${this.child(U,{name:i,src:r.icon})}
        <div class="grow">
          <div class="row">
            <h3 class="name clip">${i}</h3>
            <span class="hint clip">${r.version}</span>
            ${this.serverId===void 0?c:d`<span class="badge">${e("registry.added")}</span>`}
          </div>
          <p class="hint">${r.description}</p>
        </div>
        <div class="row">
          ${o&&d`<a
              class="button quiet square"
              href=${o.href}
              target="_blank"
              rel="noreferrer"
              title=${e("registry.website")}
              aria-label=${e("registry.websiteOf",{name:i})}
              >${S("external")}</a
            >`}
          ${this.renderButton()}
        </div>
      </div>
      ${this.renderStep()}
    </div>`}renderButton(){let{t:e,serverId:r}=this,{name:i,offer:o}=this.agent;if(r!==void 0){let l=e("registry.manageAgent",{name:i});return g(e("registry.manage"),()=>this.onShowServer(r),{label:l})}let a=!(o.kind==="run"||o.kind==="download")||this.confirming||this.adding.busy||this.install!==void 0;return g(e("add"),()=>this.begin(),{look:"add",label:e("addAgent",{name:i}),inactive:a})}renderStep(){let{t:e,install:r,adding:i}=this,{offer:o}=this.agent;if(r)return qe(e,r,()=>this.cancelInstall());if(this.serverId!==void 0)return c;if(i.failure){let n=[g(e("retry"),()=>this.begin())];return b({tone:"error",title:e("addFailed"),detail:i.failure.message,actions:n})}return o.kind==="download"?this.confirming?this.renderConfirmation(o):c:o.kind==="run"?c:o.kind==="no-build"?Se("warning",e("registry.no-build",o)):Se("warning",e("registry.needs-program",{source:o.program,...o}))}renderConfirmation(e){let{t:r}=this,{url:i,hasChecksum:o,libcMismatch:n,existing:a}=e;return d`<div class="stack divided">
      <div>
        <p class="hint">${r("install.from")}</p>
        <p class="code">${i}</p>
      </div>
      ${o?Se("ready",r("install.checksum")):Se("warning",r("install.noChecksum"))}
      ${n?Se("warning",r("install.libcMismatch")):c}
      ${a&&d`<div>
          <p class="hint">${r("install.existing")}</p>
          <p class="code">${a}</p>
        </div>`}
      <div class="row wrap">
        <span class="grow"></span>
        ${g(r("cancel"),()=>this.endConfirming())}
        ${a&&g(r("install.useExisting"),()=>this.add(!0))}
        ${g(r("install"),()=>this.add(!1),{look:"primary"})}
      </div>
    </div>`}};function Se(s,t){return d`<p class="row hint"><span class="dot ${s}"></span>${t}</p>`}function ir(s,t){let e=t.toLowerCase().split(/\s+/),r=n=>e.every(a=>n.toLowerCase().includes(a)),i=s.filter(({id:n,name:a})=>r(`${n} ${a}`)),o=s.filter(({id:n,name:a,description:l})=>r(`${n} ${a} ${l}`));return[...new Set([...i,...o])]}var ae=class extends y{constructor(){super(...arguments);this.query="";this.loading=new w(this)}static{this.properties={state:{attribute:!1},catalog:{state:!0},query:{state:!0}}}willUpdate(){this.hasUpdated||this.load(!1)}load(e){this.loading.run(()=>this.backend.catalog({refresh:e}),r=>this.catalog=r)}render(){let{t:e,catalog:r,loading:i}=this;return d`<div class="stack">
      <div class="row">
        ${te(e("registry.search"),this.query,o=>this.query=o)}
        ${g(e("refresh"),()=>this.load(!0),{look:"quiet",inactive:i.busy})}
      </div>
      ${this.renderProblem()} ${r?this.renderAgents(r):i.busy?Ve(e):c}
    </div>`}renderProblem(){let{t:e,catalog:r,loading:i}=this,o=[g(e("retry"),()=>this.load(!0),{inactive:i.busy})];return i.failure?b({tone:"error",title:e("registry.failed"),detail:i.failure.message,actions:o}):!r||r.source==="network"?c:b({tone:"warning",title:e(`registry.${r.source}`),detail:r.problem,actions:o})}renderAgents(e){let{t:r,query:i}=this,o=ir(e.agents,i);return o.length===0?d`<p class="empty" role="status">${i?r("registry.noMatch",{query:i}):r("registry.empty")}</p>`:d`<ul class="stack">
      ${ie(o,({id:n})=>n,n=>this.renderAgent(n))}
    </ul>`}renderAgent(e){let r=this.child(ne,{agent:e,serverId:this.state.servers.find(({agentId:i})=>i===e.id)?.id,install:this.state.installs.find(({agentId:i})=>i===e.id),onShowServer:this.onShowServer});return d`<li>${r}</li>`}};function P({state:s,signIn:t}){return s==="needs-sign-in"||t?.url!==void 0}var Zr=/••••|\[redacted\]/,F=class extends y{constructor(){super(...arguments);this.signingIn=new w(this)}static{this.properties={server:{attribute:!1}}}signIn(e){this.chosenId=e,this.signingIn.run(()=>this.backend.signIn(this.server.id,e))}checkAgain(){this.chosenId=void 0,this.signingIn.run(()=>this.backend.restart(this.server.id))}willUpdate(){this.server.status.state==="ready"&&this.signingIn.failure&&this.signingIn.reset()}render(){if(!P(this.server.status))return c;let{t:e}=this,{methods:r=[],url:i}=this.server.status.signIn??{},{failure:o}=this.signingIn,n=je(i);return d`<div class="stack">
      ${o&&b({tone:"error",title:e("signIn.failed"),detail:o.message})}
      ${n?this.renderLink(n):c} ${n&&r.length<2?c:this.renderMethods(r)}
    </div>`}renderLink({href:e,host:r}){return d`<div class="row spaced" role="status">
      <span class="callout-title grow">${this.t("signIn.finish",{host:r})}</span>
      <a class="button primary" href=${e} target="_blank" rel="noreferrer">
        ${this.t("signIn.open")}${S("external")}
      </a>
    </div>`}renderMethods(e){let{t:r}=this;return d`${e.length>1?d`<p class="hint">${r("signIn.choose")}</p>`:c}
      ${e.map(i=>this.renderMethod(i))}
      <div class="row spaced ${e.length>0?"divided":""}">
        <div class="grow">
          <p class="hint">
            ${r(e.length>0?"signIn.keyHint":"signIn.none")} ${this.onEdit?c:r("signIn.where")}
          </p>
          ${De(r,this.server.status)}
        </div>
        <div class="stack tight">
          ${this.onEdit&&g(r("server.editSettings"),this.onEdit,{look:"quiet"})}
          ${g(r("signIn.check"),()=>this.checkAgain(),{look:"quiet"})}
        </div>
      </div>`}renderMethod({id:e,name:r,description:i,command:o}){let{t:n}=this,a=this.signingIn.busy&&this.chosenId===e,l=o?this.child(D,{label:n("copy"),text:o}):g(n(a?"signIn.waiting":"signIn.use"),()=>this.signIn(e),{label:a?void 0:n("signIn.useMethod",{name:r}),inactive:a});return d`<div class="row spaced">
        <div class="grow">
          <p class="callout-title">${r}</p>
          <p class="hint">${o?n("signIn.terminal"):i}</p>
        </div>
        ${l}
      </div>
      ${o&&d`<p class="code detail snippet" tabindex="0">${o}</p>`}
      ${o&&Zr.test(o)?d`<p class="hint">${n("signIn.masked")}</p>`:c}`}};var or=$`
  .header {
    width: 100%;
    border-radius: 6px;
    outline-offset: 4px;
    text-align: left;
  }
  .header .name {
    display: block;
  }
  .facts {
    display: flex;
    gap: 4px;
    white-space: nowrap;
  }
  .header .chevron {
    color: var(--_muted);
  }
  .header[aria-expanded='true'] .chevron {
    rotate: 180deg;
  }
  .card:has(.header:hover) {
    border-color: color-mix(in srgb, var(--_text) 22%, transparent);
  }
  .state {
    flex: none;
  }
`;var le=class extends y{constructor(){super(...arguments);this.steps=[];this.testing=new w(this)}static{this.properties={message:{state:!0},steps:{state:!0}}}run(){this.testing.busy||(this.steps=[],this.testing.run(()=>this.backend.test(this.serverId,{message:this.message}),e=>this.steps=e))}render(){let{t:e,message:r,testing:i}=this,o=a=>{this.message=a},n=d`<div class="stack tight">
        <p class="hint">${e("test.hint")}</p>
        ${Ue(e("test.withMessage"),r!==void 0,a=>o(a?e("test.defaultMessage"):void 0))}
        ${r===void 0?c:x(e("test.messageLabel"),r,o,{required:!0})}
      </div>
      <div aria-live="polite" ?hidden=${this.steps.length===0}>
        <ul class="stack divided">
          ${this.steps.map(a=>this.renderStep(a))}
        </ul>
      </div>
      ${i.failure&&b({tone:"error",title:e("test.couldNotRun"),detail:i.failure.message})}
      <div class="row">
        <span class="grow"></span>
        ${this.steps.some(({ok:a})=>!a)?g(e("server.showTraffic"),this.onShowTraffic,{look:"large"}):c}
        ${Z(e(i.busy?"test.running":"test.run"),i.busy)}
      </div>`;return d`<div class="panel">${ee(n,()=>this.run())}</div>`}renderStep({step:e,ok:r,detail:i}){return d`<li>
      <div class="row">
        <span class="caption grow">${this.t(`test.${e}`)}</span>
        <span class="dot ${r?"ready":"failed"}"></span>
        <span class="hint">${this.t(r?"test.passed":"test.failed")}</span>
      </div>
      ${i&&d`<div class="detail hint" tabindex="0">${i}</div>`}
    </li>`}};function nr({config:s,status:t},e){return[`Server: ${s.name}`,`Command: ${s.commandLine}`,`Agent: ${t.agent?`${t.agent.name} ${t.agent.version}`:"unknown"}`,`State: ${t.state}${t.error?` (${t.error.code})`:""}`,"",...e.map(({time:r,kind:i,text:o})=>`${new Date(r).toISOString()} ${i} ${o}`)].join(`
`)}function ar(s){let t=s.slice(0,300);if(!t.startsWith("{"))return t;let e=n=>new RegExp(`"${n}":"([^"]*)"`).exec(t)?.[1],r=/^\{(?:"jsonrpc":"2.0",)?"id":"?([\w-]+)/.exec(t)?.[1],i=/"(?:result|error)":.*/.exec(t)?.[0].replace('"result":',""),o=e("method")?[e("method"),e("sessionUpdate")]:[i?.replace(/\}$/,"")??t];return[r&&`#${r}`,...o].filter(Boolean).join(" ")}var lr=$`
  /* A reversed column starts scrolled to its end, where the newest lines are. */
  .log {
    display: flex;
    flex-direction: column-reverse;
    max-height: 320px;
    overflow-y: auto;
    border: 1px solid var(--_border);
    border-radius: 8px;
    background: var(--_field);
  }
  summary {
    padding: 3px 10px;
    outline-offset: -2px !important;
  }
  summary:hover,
  details[open] {
    background: var(--_hover);
  }
  summary .hint {
    flex: none;
    font-variant-numeric: tabular-nums;
  }
  .kind {
    width: 56px;
  }
  .kind.stderr {
    color: var(--_danger-text);
  }
  details > p {
    padding: 2px 10px 8px;
    white-space: pre-wrap;
  }
`;var es=["all","sent","received","stderr","noise","note"],de=class extends y{constructor(){super(...arguments);this.query="";this.kind="all";this.loading=new w(this)}static{this.properties={server:{attribute:!1},lines:{state:!0},query:{state:!0},kind:{state:!0}}}static{this.styles=[y.styles,lr]}willUpdate(e){e.has("server")&&e.get("server")?.status.state!==this.server.status.state&&this.load()}load(){this.loading.run(()=>this.backend.traffic(this.server.id),e=>this.lines=e)}render(){let{t:e,lines:r}=this,{failure:i,busy:o}=this.loading,n=es.map(l=>({id:l,name:e(`traffic.${l}`)})),a=[g(e("retry"),()=>this.load())];return d`<div class="panel stack">
      <div class="row">
        ${te(e("traffic.filter"),this.query,l=>this.query=l)}
        ${W(e("traffic.kind"),this.kind,n,l=>this.kind=l)}
        ${g(e("refresh"),()=>this.load(),{look:"quiet",inactive:o})}
      </div>
      ${i&&b({tone:"error",title:e("traffic.failed"),detail:i.message,actions:a})}
      ${r?this.renderLines(r):o?d`<p class="empty" role="status">${e("loading")}</p>`:c}
    </div>`}renderLines(e){let{t:r}=this,i=this.query.toLowerCase(),o=e.filter(({kind:n,text:a})=>(this.kind==="all"||n===this.kind)&&a.toLowerCase().includes(i));return o.length===0?d`<p class="empty" role="status">${r(e.length>0?"traffic.noMatch":"traffic.empty")}</p>`:d`<div class="row">
        <p class="hint grow">${r("traffic.hint",{count:o.length,total:e.length})}</p>
        ${this.child(D,{label:r("traffic.copy"),text:nr(this.server,o)})}
      </div>
      <div class="log">
        <ul aria-label=${r("traffic")}>
          ${ie(o,({seq:n})=>n,n=>this.renderLine(n))}
        </ul>
      </div>`}renderLine({time:e,kind:r,text:i}){return d`<li>
      <details>
        <summary class="row">
          <span class="hint">${new Date(e).toTimeString().slice(0,8)}</span>
          <span class="hint kind ${r}">${this.t(`traffic.${r}`)}</span>
          <span class="code clip grow">${ar(i)}</span>
        </summary>
        <p class="code">${i}</p>
      </details>
    </li>`}};var ce=class extends y{constructor(){super(...arguments);this.open=!1;this.tab="editor";this.confirming=!1;this.everOpened=!1;this.lastCommand="start";this.action=new w(this);this.show=e=>{this.tab=e,this.open=!0,this.onToggle(!0),this.focusOn(`#tab-${e}`)}}static{this.properties={server:{attribute:!1},presets:{attribute:!1},install:{attribute:!1},open:{type:Boolean},tab:{state:!0},confirming:{state:!0}}}static{this.styles=[y.styles,or]}focus(){this.focusOn(".header")}run(e){this.lastCommand=e,this.action.run(()=>this.backend[e](this.server.id),e==="remove"?this.onRemoved:void 0)}runAndRefocus(e){this.run(e),this.focus()}confirm(e){this.confirming=e,this.focusOn(e?".keep":".remove")}willUpdate(){this.everOpened||=this.open}render(){return d`<div class="card stack" role="group" aria-label=${this.server.config.name}>
      <h3>${this.renderHeader()}</h3>
      <div class="panel" ?hidden=${!P(this.server.status)}>
        ${this.child(F,{server:this.server,onEdit:()=>this.show("editor")})}
      </div>
      ${this.renderTrouble()} ${this.renderUpdate()} ${this.renderFailedAction()}
      <div class="stack spaced" ?hidden=${!this.open}>${this.everOpened?this.renderBody():c}</div>
    </div>`}renderHeader(){let{t:e,open:r}=this,{config:i,status:o}=this.server,n=o.problem===void 0?o.state:"invalid",{agent:a,enforcesPresets:l}=o,f=e(l?"server.enforced":"server.unenforced");return d`<button class="header row spaced" aria-expanded=${r} @click=${()=>this.onToggle(!r)}>
      ${this.child(U,{name:i.name,src:this.server.icon})}
      <span class="grow">
        <span class="name clip">${i.name}</span>
        <span class="facts hint">
          <span class="clip">${a?`${a.name} ${a.version}`:i.commandLine}</span>
          ${l===void 0?c:d`<span>· ${f}</span>`}
        </span>
      </span>
      <span class="state row hint" aria-live="polite"><span class="dot ${n}"></span>${e(`state.${n}`)}</span>
      ${S("chevron")}
    </button>`}renderTrouble(){let{t:e,server:r}=this,{problem:i,needsFileEdit:o,state:n,error:a}=r.status,l=g(e("server.editSettings"),()=>this.show("editor"));if(o)return b({tone:"error",title:e("server.invalidInFile"),detail:i});if(i!==void 0)return b({tone:"error",title:e("server.invalid"),detail:i,actions:[l]});if(n!=="failed")return c;let f=[g(e("retry"),()=>this.runAndRefocus("restart")),l,g(e("server.showTraffic"),()=>this.show("traffic"))];return b({tone:"error",title:e("server.failed"),detail:a?.message,actions:f})}renderUpdate(){let{t:e,install:r}=this,i=this.server.update;if(r)return qe(e,r,()=>{this.action.run(()=>this.backend.cancelInstall(r.agentId))});if(i===void 0)return c;let o=this.action.busy&&this.lastCommand==="update";return d`<div class="callout info row">
      <div class="grow">
        <p class="detail">${e("server.update",{version:i})}</p>
        ${this.server.updateUnverified?d`<p class="hint">${e("install.noChecksum")}</p>`:c}
      </div>
      ${g(e("server.updateNow"),()=>this.runAndRefocus("update"),{inactive:o})}
    </div>`}renderFailedAction(){let{failure:e}=this.action;if(!e||e.message===this.server.status.error?.message)return c;let r=[g(this.t("retry"),()=>this.runAndRefocus(this.lastCommand)),g(this.t("cancel"),()=>this.action.reset())];return b({tone:"error",title:this.t("server.actionFailed"),detail:e.message,actions:r})}renderBody(){let{t:e,server:r,presets:i}=this,o=()=>this.show("traffic"),n=this.child(le,{serverId:r.id,onShowTraffic:o},r.revision),a=this.open&&this.tab==="traffic"?this.child(de,{server:r}):c;return d`${Be([{id:"editor",label:e("editor"),panel:this.child(re,{server:r,presets:i})},{id:"test",label:e("test"),panel:n},{id:"traffic",label:e("traffic"),panel:a}],this.tab,this.show)}
    ${this.confirming?this.renderConfirmation():this.renderCommands()}`}renderCommands(){let{t:e}=this,{status:r,source:i}=this.server,o=r.state==="stopped"?"start":"restart";return d`<div class="row">
      ${g(e(`server.${o}`),()=>this.run(o),{inactive:r.problem!==void 0})}
      ${r.canSignOut?g(e("server.signOut"),()=>this.runAndRefocus("signOut")):c}
      <span class="grow"></span>
      ${i==="host"?c:g(e("remove"),()=>this.confirm(!0),{look:"quiet danger remove"})}
    </div>`}renderConfirmation(){let{t:e}=this,{source:r,config:i}=this.server,o=()=>{this.confirm(!1),this.run("remove")};return b({tone:"error",title:e(r==="override"?"remove.override":"remove.user",{name:i.name}),actions:[g(e("cancel"),()=>this.confirm(!1),{look:"keep"}),g(e("remove"),o,{look:"danger"})]})}};var dr=$`
  h2 {
    font-size: 16px;
    font-weight: 500;
    line-height: 24px;
  }
  .intro {
    color: var(--_muted);
  }
  .empty .name {
    color: var(--_text);
    font-size: 14px;
  }
`;var G=class extends y{constructor(){super(...arguments);this.tab="servers";this.addingCommand=!1;this.registryNeeded=!1;this.state=new oe(this);this.reveal=e=>{this.tab="servers",this.addingCommand=!1,this.openId=this.revealId=e,this.requestUpdate()}}static{this.properties={tab:{state:!0},openId:{state:!0},addingCommand:{state:!0}}}static{this.styles=[y.styles,dr]}selectTab(e){this.tab=e,this.focusOn(`#tab-${e}`)}updated(){if(this.revealId===void 0)return;let e=this.renderRoot.querySelector(`[data-server="${CSS.escape(this.revealId)}"] > *`);e&&(this.revealId=void 0,e.focus())}render(){let e=this.state.value;return d`<section class="stack spaced" lang=${this.locale} aria-labelledby="title">
      <h2 id="title">${this.t("title")}</h2>
      <p class="intro">${this.t("intro")}</p>
      ${e?.notices.map(r=>this.renderNotice(r))} ${e?this.renderTabs(e):Ve(this.t)}
    </section>`}renderNotice({kind:e,message:r}){return b({tone:e==="unsupported-host"?"error":"warning",title:this.t(`notice.${e}`),detail:r})}renderTabs(e){if(e.notices.some(({kind:o})=>o==="unsupported-host"||o==="disconnected")&&e.servers.length===0)return c;this.registryNeeded||=this.tab==="registry"||e.servers.some(({agentId:o})=>o!==void 0);let i=this.registryNeeded?this.child(ae,{state:e,onShowServer:this.reveal}):c;return Be([{id:"servers",label:this.t("servers"),panel:this.renderServers(e)},{id:"registry",label:this.t("registry"),panel:i}],this.tab,o=>this.selectTab(o))}renderServers(e){let r=d`<ul class="stack">
      ${ie(e.servers,({id:o})=>o,o=>this.renderServer(o,e))}
    </ul>`,i=d`<div class="empty">
      <p class="name">${this.t("servers.empty")}</p>
      <p>${this.t("servers.emptyHint")}</p>
    </div>`;return d`<div class="stack spaced">${e.servers.length>0?r:i} ${this.renderAdding()}</div>`}renderServer(e,{installs:r,presets:i}){let o=this.child(ce,{server:e,presets:i,install:r.find(({agentId:n})=>n===e.agentId),open:e.id===this.openId,onToggle:n=>this.openId=n?e.id:void 0,onRemoved:()=>this.selectTab("servers")});return d`<li data-server=${e.id}>${o}</li>`}renderAdding(){if(this.addingCommand){let e=()=>{this.addingCommand=!1,this.focusOn(".custom")};return this.child(se,{onAdded:this.reveal,onCancel:e})}return d`<div class="row wrap spaced">
      ${g([S("plus"),this.t("servers.browse")],()=>this.selectTab("registry"),{look:"dashed"})}
      ${g([S("plus"),this.t("servers.custom")],()=>this.addingCommand=!0,{look:"dashed custom"})}
    </div>`}};var cr=$`
  section {
    overflow: hidden;
    border: 1px solid var(--_warning);
    border-radius: 20px;
    background: var(--_surface);
  }
  h2 {
    gap: 8px;
    padding: 9px 16px;
    background: color-mix(in srgb, var(--_warning) 10%, transparent);
  }
  .body {
    max-height: 40vh;
    padding: 12px 16px;
    overflow-y: auto;
  }
`;var J=class extends y{constructor(){super(...arguments);this.state=new oe(this)}static{this.properties={serverId:{attribute:"server-id"}}}static{this.styles=[y.styles,cr]}render(){let e=this.state.value?.servers.find(({id:r})=>r===this.serverId);return e?d`<section lang=${this.locale} aria-labelledby="title" ?hidden=${!P(e.status)}>
      <h2 id="title" class="row">
        <span class="dot warning"></span>
        <span class="callout-title clip">${this.t("signIn.title",{name:e.config.name})}</span>
      </h2>
      <div class="body">${this.child(F,{server:e},e.id)}</div>
    </section>`:c}};var ts={"acp-agent-card":ne,"acp-agent-icon":U,"acp-command-form":se,"acp-copy-button":D,"acp-registry-list":ae,"acp-server-card":ce,"acp-server-editor":re,"acp-settings-page":G,"acp-sign-in-methods":F,"acp-sign-in-prompt":J,"acp-test-panel":le,"acp-traffic-panel":de};function pt({suffix:s}={}){for(let[t,e]of Object.entries(ts))customElements.getName(e)||customElements.define(s?`${t}-${s}`:t,e)}var Ge=he("react");var C=he("react");var pe=he("react"),rs={"--acp-font":"var(--dsw-font-family)","--acp-code-font":"var(--ds-font-family-code), monospace","--acp-text":"var(--dsw-alias-label-primary)","--acp-text-muted":"var(--dsw-alias-label-secondary)","--acp-surface":"var(--dsw-alias-bg-layer-2)","--acp-field":"var(--dsw-alias-bg-layer-1)","--acp-fill":"var(--dsw-alias-bg-module-platform)","--acp-hover":"var(--dsw-alias-interactive-bg-hover)","--acp-border":"var(--dsw-alias-border-l2)","--acp-primary":"var(--dsw-alias-button-primary-fill)","--acp-on-primary":"var(--dsw-alias-label-primary-foreground)","--acp-accent":"var(--dsw-alias-state-business-primary)","--acp-success":"var(--dsw-alias-state-success-primary)","--acp-warning":"var(--dsw-alias-state-warn-primary)","--acp-danger":"var(--dsw-alias-state-error-primary)","--acp-sticky-bottom":"-24px"};function ze(s){let t=(0,pe.useRef)(null);return(0,pe.useLayoutEffect)(()=>{let e=t.current?.firstElementChild,r=Object.assign(e??new s.element,s.properties);e||t.current?.append(r)}),(0,pe.createElement)("div",{ref:t,style:{...rs,...s.style}})}var We=he("react");function pr(s,{sessionId:t,serverId:e,isOurs:r}){let i=(0,We.useRef)(new Set);(0,We.useEffect)(()=>{if(t!==void 0){if(e!==void 0)i.current.add(t);else if(r||!i.current.delete(t))return;s.call("pick",{sessionId:t,serverId:e}).catch(()=>{})}},[t,e,r,s.snapshot?.run])}var ss={width:"calc(100% - 2 * var(--dsh-composer-side-clearance, 0px))",maxWidth:"var(--dsh-composer-card-max-width, 780px)",margin:"0 auto"},is="acp-",mr={getSnapshot:()=>{},subscribe:()=>()=>{}};function hr({client:s,sessionId:t,input:e}){let{context:r,link:i,backend:o}=s,n=(0,C.useMemo)(()=>os(r,t),[r,t]),a=(0,C.useSyncExternalStore)(n.subscribe,n.getSnapshot),l=a?.startsWith(is)===!0,f=(0,C.useSyncExternalStore)(l?i.subscribe:mr.subscribe,()=>i.snapshot),u=l?f?.routes[a]:void 0;pr(i,{sessionId:t,serverId:u,isOurs:l});let p=(0,C.useRef)({});(p.current.sessionId!==t||!p.current.route)&&(p.current={sessionId:t,route:a}),p.current.left||=a!==p.current.route;let m=!!e?.draft,h=m||p.current.left,v=f?.state.servers.find(({id:ke})=>ke===u)?.status;if((0,C.useEffect)(()=>{u!==void 0&&h&&v?.state==="stopped"&&i.call("warm",{serverId:u}).catch(()=>{})},[u,m,h]),!v)return null;let A=P(v)?ss:{display:"none"},me={backend:o,locale:s.locale(),serverId:u};return(0,C.createElement)(ze,{element:J,properties:me,style:A})}function os(s,t){let e=t===void 0?void 0:s.get("modelDirectories")?.directoryFor(t).store;return e?{subscribe:r=>e.subscribe(r),getSnapshot:()=>e.getSnapshot().current?.provider}:mr}var mt={bash:"acp_bash",edit:"acp_edit",grep:"acp_grep",read:"acp_read",web_fetch:"acp_web_fetch",write:"acp_write",other:"acp_tool"};var k=he("react");function fr({oldText:s,newText:t}){let e=ur(s),r=ur(t),i=Math.min(e.length,r.length),o=0;for(;o<i&&e[o]===r[o];)o+=1;let n=0;for(;o+n<i&&e.at(-1-n)===r.at(-1-n);)n+=1;return{above:e.slice(Math.max(0,o-3),o),removed:e.slice(o,e.length-n),added:r.slice(o,r.length-n),below:e.slice(e.length-n,e.length-n+3)}}function ur(s){return s?s.replace(/\n$/,"").split(`
`):[]}var ns=/(?:^|\n)\[exit code: (-?\d+)\]$/;function vr(s,t){if(!("kind"in t))return{state:"running",diffs:[],output:"",...gr(s,t.argsRaw)};let e=gr(s,t.call?.argsRaw),r=t.content.map(o=>o.text??`[${o.type}]`).join(`
`),i=s==="bash"?ns.exec(r):null;return{...e,state:t.isError||i?"failed":"done",diffs:t.isError?[]:t.meta?.diffs??e.diffs??[],output:r.slice(0,i?.index).trimEnd(),exitCode:i?.[1]}}function gr(s,t){let e=as(t);if(!e)return{summary:""};let r=o=>typeof e[o]=="string"?e[o]:"",i=r("file_path");switch(s){case"bash":return{summary:r("description")||r("command"),input:`$ ${r("command")}`};case"read":return{summary:i,path:i};case"edit":return{summary:i,path:i,diffs:[{path:i,oldText:r("old_string"),newText:r("new_string")}]};case"write":return{summary:i,path:i,diffs:[{path:i,oldText:null,newText:r("content")}]};case"grep":return{summary:[r("pattern"),r("path"),r("include")].filter(Boolean).join(" · ")};case"web_fetch":return{summary:r("url")};case"other":{let o=Object.keys(e.input??{}).length>0;return{summary:r("title"),input:o?JSON.stringify(e.input,null,2):void 0}}}}function as(s){try{return Object(JSON.parse(s??""))}catch{return}}var L=s=>`var(--dsw-alias-${s})`,ht=L("state-error-primary"),yr=L("state-success-primary"),T={row:{display:"flex",alignItems:"center",gap:8,fontSize:14,lineHeight:"24px",whiteSpace:"nowrap",color:L("label-tertiary")},toggle:{display:"flex",alignItems:"center",gap:6,minWidth:0,padding:0,border:0,background:"none",font:"inherit",color:"inherit",cursor:"pointer"},icon:{flex:"none",width:16,height:16,fill:"none",stroke:"currentColor",strokeWidth:1.3},title:{color:L("label-secondary")},dot:{flex:"none",width:2,height:2,margin:2,background:L("label-caption")},summary:{overflow:"hidden",textOverflow:"ellipsis"},link:{display:"block",color:L("label-secondary"),textDecoration:"underline",textUnderlineOffset:3},body:{margin:"4px 0 4px 4px",borderRadius:12,overflow:"hidden",background:L("markdown-code-block"),color:L("label-primary"),font:"12px/18px var(--ds-font-family-code), monospace"},section:{margin:"-1px 0 0",padding:"12px 16px",maxHeight:260,overflow:"auto",font:"inherit",borderTop:`1px solid ${L("border-l2")}`}};var ls={bash:"Bash",edit:"Edit",grep:"Search",read:"Read",web_fetch:"Fetch",write:"Write",other:"Tool call"},ds={en:{running:"Running…",failed:"Failed",exit:"Exit code"},zh:{running:"运行中…",failed:"失败",exit:"退出码"}};function br(s){let{card:t,block:e,cwd:r,locale:i}=s,[o,n]=(0,k.useState)(!1),a=vr(t,e),{path:l,state:f,exitCode:u}=a,p=ds[i],m=u?`${p.exit} ${u}`:f!=="done"&&p[f];return(0,k.createElement)("div",null,(0,k.createElement)("div",{style:T.row},(0,k.createElement)("button",{"aria-expanded":o,style:{...T.toggle,flexShrink:l?0:1},onClick:()=>n(!o)},(0,k.createElement)("svg",{viewBox:"0 0 16 16","aria-hidden":!0,style:T.icon},(0,k.createElement)("path",{d:o?"M4 6l4 4 4-4":"M6 4l4 4-4 4"})),(0,k.createElement)("span",{style:T.title},ls[t]),(0,k.createElement)("span",{style:T.dot}),!l&&(0,k.createElement)("span",{style:T.summary},a.summary)),l&&(0,k.createElement)("button",{style:{...T.toggle,...T.summary,...T.link},onClick:()=>s.openFile(l)},wr(l,r)),m&&(0,k.createElement)("span",{style:f==="failed"?{color:ht}:{}},m)),o&&cs(a,r))}function cs({input:s,diffs:t,output:e},r){let i=[...s?[[s]]:[],...t.map(o=>ps(o,r))];return e&&i.push([e]),(0,k.createElement)("div",{style:T.body},...i.map(o=>(0,k.createElement)("pre",{style:T.section,tabIndex:0},...o)))}function ps(s,t){let{above:e,removed:r,added:i,below:o}=fr(s),n=(a,l,f)=>(0,k.createElement)("div",{style:f},a.map(u=>`${l} ${u}`).join(`
`));return[(0,k.createElement)("b",null,wr(s.path,t)),n(e," "),n(r,"-",{color:ht}),n(i,"+",{color:yr}),n(o," ")]}function wr(s,t){return t&&s.startsWith(t)&&/[/\\]/.test(s.charAt(t.length))?s.slice(t.length+1):s}var Ke="llm-acp";function $r(s){let{context:t,backend:e,locale:r}=s;pt({suffix:Date.now().toString(36)}),t.effect(()=>t.locale.register(Ke,{en:{},zh:{}}));function i(o,n){t.slots.inject(o.name,()=>t.slots.register({...o,locale:Ke},n))}i({name:"settings.section",id:Ke,order:12,label:()=>we(r(),"title")},()=>(0,Ge.createElement)(ze,{element:G,properties:{backend:e,locale:r()}})),i({name:"conversation.input.dock",id:Ke,order:-10},({sessionId:o,input:n})=>(0,Ge.createElement)(hr,{client:s,sessionId:o,input:n}));for(let o of Object.keys(mt))i({name:"tool.call.toolview",key:mt[o]},({block:n,cwd:a,openFile:l})=>(0,Ge.createElement)(br,{card:o,block:n,cwd:a,openFile:l,locale:r()}))}var ms=["slots","locale","connection"];function hs(s){try{$r(vt(s))}catch(t){console.error("dsh-llm-acp could not add its settings page:",t)}}return Tr(us);})();
/*! Bundled license information:

@lit/reactive-element/css-tag.js:
  (**
   * @license
   * Copyright 2019 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/reactive-element.js:
lit-html/lit-html.js:
lit-element/lit-element.js:
lit-html/directive.js:
lit-html/directives/repeat.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/is-server.js:
  (**
   * @license
   * Copyright 2022 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directive-helpers.js:
lit-html/directives/live.js:
  (**
   * @license
   * Copyright 2020 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
return plugin}});
