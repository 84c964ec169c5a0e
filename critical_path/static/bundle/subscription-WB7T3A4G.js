//# allFunctionsCalledOnLoad
import{a,b,c,d,e,f,g,h}from"./chunk-3QNE3HEQ.js";import"./chunk-VOUPQN5Q.js";h();export{b as isSubscribed,a as obstacle,f as rebindSubscription,g as renewSubscription,c as subscribe,e as suspendSubscription,d as unsubscribe};
//# sourceMappingURL=subscription-WB7T3A4G.js.map
